/** Offering notifications just when someone begins to wait for another person. */

import { onDevice } from "../../lib/storage.js";
import { openDialog } from "../../ui/dialog.js";
import { clockTime, isOn, obstacle, quietHours, turnOn } from "./subscription.js";
import { say } from "./words.js";

const OFFERED_KEY = "dvorik.notifications-offered";
const OFFER_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

/** @param {"offerMove" | "offerFriend"} occasion */
export function offerNotifications(occasion) {
  const lately = Date.now() - Number(onDevice.get(OFFERED_KEY)) < OFFER_AGAIN_MS;
  const hindrance = obstacle();
  // Of the obstacles, only one is worth an interruption. The profile explains the rest.
  if (lately || isOn() || (hindrance && hindrance !== "notInstalled")) return;
  if (document.querySelector("dialog[open]")) return;
  onDevice.set(OFFERED_KEY, String(Date.now()));
  if (hindrance) return void openDialog({ title: say(occasion), hint: say(hindrance) });
  const { start, end } = quietHours();
  const hours = { start: clockTime(start), end: clockTime(end) };
  const hint = say(start === end ? "offerHintAnyHour" : "offerHint", hours);
  openDialog({ title: say(occasion), hint, confirm: { label: say("turnOn"), act: turnOn } });
}
