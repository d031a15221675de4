/** Confirm and Cancel, laid over my own name: the one thing at the table that I need not see. */

import { h } from "../../lib/render.js";
import { button } from "../../ui/controls.js";
import { say } from "./words.js";

/**
 * @param {string} move In words.
 * @param {(confirmed: boolean) => void} answer
 */
export function confirmation(move, answer) {
  const label = say("yourMove", { move });
  const whenDrawn = (/** @type {{lastChild: HTMLElement}} */ { lastChild: confirm }) =>
    confirm.focus({ preventScroll: true });
  return h(
    "div.table-confirmation",
    { key: move, role: "group", "aria-label": label, whenDrawn },
    button(say("cancel"), () => answer(false)),
    button(say("confirm"), () => answer(true), { primary: true }),
  );
}
