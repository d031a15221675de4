/** Telling a person that this device no longer is who it was, before it becomes somebody new. */

import { startAfresh } from "../net/guest.js";
import { say } from "../net/words.js";
import { button } from "./controls.js";
import { deadEnd } from "./dead-end.js";
import { openDialog } from "./dialog.js";

/** In place of a page that was the guest's own. */
export function signedOutPage() {
  const goOn = () => startAfresh().then(() => location.reload());
  const way = button(say("startAfresh"), goOn, { primary: true });
  return deadEnd(say("signedOut"), say("signedOutHint"), way);
}

/** @returns {Promise<void>} Once the person has become a new guest, or has declined to. */
export function offerFreshStart() {
  const { closed } = openDialog({
    title: say("signedOut"),
    hint: say("signedOutHint"),
    confirm: { label: say("startAfresh"), act: startAfresh },
  });
  return new Promise((resolve) => closed.addEventListener("abort", () => resolve()));
}
