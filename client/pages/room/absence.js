/** Someone has been away for the whole grace: who it is, and what I may do about it. */

import { html } from "../../lib/dom.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { say } from "./words.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

/**
 * @param {State} state
 * @param {number} age How many milliseconds ago the state came.
 * @returns {number[]} The seats that I need wait for no longer.
 */
export function longGone({ seats, you }, age) {
  if (you === null || seats[you].resigned) return [];
  return seats.flatMap(({ grace = Infinity }, seat) => (seat !== you && grace <= age ? seat : []));
}

/**
 * @param {Room} room
 * @param {State} state
 * @param {number} seat
 */
export function decideAbout({ ask }, { seats, clock, rated, resigning_gives: stake }, seat) {
  const { name, never_came: neverCame } = seats[seat];
  const choose = (/** @type {"claim" | "stand_in"} */ type) => () => {
    dialog.close();
    ask({ type, seat });
  };
  const claim = seats.length > 2 ? "countOut" : "claim";
  const choices = html(
    "div",
    { class: "room-menu" },
    clock && button(say(neverCame || stake === 0 ? "callOff" : claim), choose("claim")),
    !rated && button(say("letComputerPlay"), choose("stand_in")),
    !clock && html("a", { class: "ui-button", href: "/" }, say("leaveForNow")),
  );
  const hint = !clock && html("p", { class: "ui-hint" }, say("noHurryHint"));
  const dialog = openDialog({ title: say("stillAway", { name }), content: [hint, choices] });
  return dialog;
}
