import { language } from "../../lib/language.js";
import { wholeDays } from "./waiting.js";
import { say } from "./words.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/**
 * @param {number} ms
 * @returns {string} Such as "5 hr left", in the days that the clock at the table shows.
 */
export function timeLeft(ms) {
  if (ms < MINUTE) return say("lastMinute");
  const [unit, size] =
    ms >= 2 * DAY ? ["day", DAY] : ms >= 2 * HOUR ? ["hour", HOUR] : ["minute", MINUTE];
  const count = unit === "day" ? wholeDays(ms) : Math.floor(ms / size);
  const time = count.toLocaleString(language, { style: "unit", unit });
  return say("timeLeft", { time });
}
