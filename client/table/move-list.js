/** A game's moves, numbered by rounds: a column on a desktop, a strip on a phone. */

import { fill, html } from "../lib/dom.js";
import { say } from "./words.js";

/** @import { Played } from "../net/protocol.js" */

export class MoveList {
  element = html("ol", {
    class: "move-list",
    tabindex: 0,
    "aria-label": say("moves"),
    "data-empty": say("noMoves"),
  });

  /** @param {Played[]} moves */
  show(moves) {
    /** @type {HTMLElement[]} */
    const rounds = [];
    moves.forEach(({ seat, move }, index) => {
      if (index === 0 || seat <= moves[index - 1].seat) rounds.push(html("li"));
      const current = index === moves.length - 1 && "step";
      rounds.at(-1)?.append(html("span", { "aria-current": current }, move));
    });
    fill(this.element, ...rounds);
    this.element.scrollTo(this.element.scrollWidth, this.element.scrollHeight);
  }
}
