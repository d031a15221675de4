/** The number of games that wait for me, in the tab's title and on the installed app's icon. */

import { guest, guestEvents } from "../../net/guest.js";
import { subscribe } from "../../net/live.js";
import { setTitleCount } from "../../ui/page.js";
import { countWaiting } from "./waiting.js";

export function showCount() {
  subscribe("rooms", ({ rooms }) => show(countWaiting(rooms)));
  guestEvents.addEventListener("change", () => guest || show(0));
}

/** @param {number} count */
function show(count) {
  setTitleCount(count);
  // Plain HTTP has no badges, and an iPhone refuses them until notifications are allowed.
  navigator.setAppBadge?.(count).catch(() => {});
}
