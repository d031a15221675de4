/** The coach's corner of a panel. Whatever is said in it, it keeps the size that it is given. */

import { fill, html } from "../../lib/dom.js";
import { ApiError } from "../../net/api.js";
import { icon } from "../../ui/icons.js";
import { describeBetter, drawVerdict, withWholeMoves } from "./index.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Explanation } from "../../net/protocol.js" */

/** @typedef {{heading: Child, text: string, move?: string}} Advice `move` is set in bold. */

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

export class CoachCard {
  #heading = html("div", { class: "coach-heading" });
  #text = html("p", { class: "coach-text", tabindex: 0 });
  #buttons = html("div", { class: "coach-buttons" });
  element = html(
    "section",
    { class: "coach-card", "aria-label": say("coach") },
    html("div", { "aria-live": "polite", "aria-atomic": "true" }, this.#heading, this.#text),
    this.#buttons,
  );

  /**
   * Buttons are made once and hidden when they do not apply, so that they keep the focus.
   * @param {string} label
   * @param {() => unknown} onclick
   * @param {import("../../ui/icons.js").IconName} [picture]
   */
  addButton(label, onclick, picture) {
    const content = [picture && icon(picture), html("span", {}, label)];
    const attributes = { type: "button", hidden: true, onclick };
    return this.#buttons.appendChild(html("button", attributes, ...content));
  }

  /** @param {Advice} advice */
  say({ heading, text, move }) {
    fill(this.#heading, heading);
    const ending = move ? [" ", html("b", {}, ...withWholeMoves(move))] : [];
    fill(this.#text, ...withWholeMoves(text), ...ending);
    this.#text.scrollTop = 0;
  }

  /** @param {HTMLButtonElement[]} wanted The buttons to show. */
  offer(wanted) {
    const focused = this.#buttons.contains(document.activeElement) && document.activeElement;
    for (const button of this.#buttons.querySelectorAll("button")) {
      button.hidden = !wanted.includes(button);
    }
    this.#buttons.classList.toggle("crowded", wanted.length > 1);
    if (focused instanceof HTMLElement && focused.hidden) (wanted[0] ?? this.#text).focus();
  }
}
