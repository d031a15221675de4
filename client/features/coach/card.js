/** The coach's corner of a panel. Whatever is said in it, it keeps the size that it is given. */

import { h } from "../../lib/render.js";
import { ApiError } from "../../net/api.js";
import { icon } from "../../ui/icons.js";
import { describeBetter, drawVerdict, withWholeMoves } from "./index.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Content } from "../../lib/render.js" */
/** @import { Explanation } from "../../net/protocol.js" */
/** @import { IconName } from "../../ui/icons.js" */

/** @typedef {{heading: Content, text: string, move?: string}} Advice `move` is set in bold. */
/** @typedef {[label: string, onclick: () => unknown, look?: {icon: IconName, off: boolean}]} Action */

/**
 * @param {Explanation} explanation
 * @param {GameModule<unknown>} module
 * @returns {Advice}
 */
export function adviceOn(explanation, module) {
  const move = describeBetter(explanation, module);
  return { heading: drawVerdict(explanation), text: explanation.text, move };
}

/**
 * @param {unknown} error Anything but a failed request is a bug, and is thrown.
 * @returns {Advice}
 */
export function apology(error) {
  if (!(error instanceof ApiError)) throw error;
  return { heading: say("coach"), text: error.transient ? say("busy") : error.message };
}

/**
 * @param {Advice} advice
 * @param {(Action | false | null | undefined)[]} actions
 */
export function coachCard({ heading, text, move }, actions) {
  const offered = actions.flatMap((action) => (action ? [action] : []));
  const buttons = offered.map((action) => cardButton(action, offered.length > 1));
  const ending = move && [" ", h("b", withWholeMoves(move))];
  // The key makes new words start from their top, however far the last were scrolled.
  const words = h("p.coach-text", { key: text, tabindex: 0 }, withWholeMoves(text), ending);
  return h(
    "section.coach-card",
    { "aria-label": say("coach"), tabindex: -1 },
    h(
      "div",
      { "aria-live": "polite", "aria-atomic": "true" },
      h("div.coach-heading", heading),
      words,
    ),
    h("div.coach-buttons", buttons),
  );
}

/**
 * @param {Action} action One that is off is not `disabled`, so that it can keep the focus.
 * @param {boolean} crowded If so, a picture stands for its word, which is still read out.
 */
function cardButton([label, onclick, look], crowded) {
  const attributes = {
    key: label,
    type: "button",
    "aria-disabled": look && `${look.off}`,
    onclick,
  };
  return h(
    "button",
    attributes,
    look && icon(look.icon),
    h(look && crowded ? "span.ui-unseen" : "span", label),
  );
}
