/** A game's moves, numbered by rounds: a column on a desktop, a strip on a phone. */

import { fill, html } from "../../lib/dom.js";
import { say } from "./words.js";

/** @import { Played } from "../../net/protocol.js" */

export class MoveList {
  element = html("ol", {
    class: "move-list",
    tabindex: 0,
    "aria-label": say("moves"),
    "data-empty": say("noMoves"),
  });

  /**
   * @param {Played[]} moves
   * @param {{ply: number, goTo: (ply: number) => void}} [browsing] How many of the moves have been
   *   made on the board, where a tap on one leads to the position after it.
   */
  show(moves, browsing) {
    const ply = browsing?.ply ?? moves.length;
    /** @type {HTMLElement[]} */
    const rounds = [];
    moves.forEach(({ seat, move }, index) => {
      if (index === 0 || seat <= moves[index - 1].seat) {
        rounds.push(html("li", { class: seat > 0 && "from-second-seat" }));
      }
      const current = { "aria-current": index === ply - 1 && "step" };
      const entry = browsing
        ? html("button", { ...current, onclick: () => browsing.goTo(index + 1) }, move)
        : html("span", current, move);
      rounds.at(-1)?.append(entry);
    });
    const focused = this.element.contains(document.activeElement);
    fill(this.element, ...rounds);
    const current = this.element.querySelector("[aria-current]");
    if (ply === moves.length) {
      this.element.scrollTo(this.element.scrollWidth, this.element.scrollHeight);
    } else (current ?? rounds[0]).scrollIntoView({ block: "nearest", inline: "nearest" });
    if (focused && current instanceof HTMLButtonElement) current.focus();
  }
}
