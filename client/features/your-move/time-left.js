import { language } from "../../lib/language.js";
import { say } from "./words.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/**
 * @param {number} ms
 * @returns {string} Such as "5 hr left", rounded down so that it never promises too much.
 */
export function timeLeft(ms) {
  if (ms < MINUTE) return say("lastMinute");
  const [unit, size] =
    ms >= 2 * DAY ? ["day", DAY] : ms >= 2 * HOUR ? ["hour", HOUR] : ["minute", MINUTE];
  const time = Math.floor(ms / size).toLocaleString(language, { style: "unit", unit });
  return say("timeLeft", { time });
}
