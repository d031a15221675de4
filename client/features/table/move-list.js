/** A game's moves, numbered by rounds: a column on a desktop, a strip on a phone. */

import { h } from "../../lib/render.js";
import { say } from "./words.js";

/** @import { Markup } from "../../lib/render.js" */
/** @import { Played } from "../../net/protocol.js" */

/** @param {Played[]} moves */
export function moveList(moves) {
  /** @type {Markup[]} */
  const rounds = [];
  moves.forEach(({ seat, move }, index) => {
    if (index === 0 || seat <= moves[index - 1].seat) {
      rounds.push(h("li", { class: seat > 0 && "from-second-seat" }));
    }
    const look =
      index === moves.length - 1 ? { "aria-current": "step", whenDrawn: scrollToEnd } : {};
    rounds.at(-1)?.children.push(h("span", look, move));
  });
  const named = { "aria-label": say("moves"), "data-empty": say("noMoves") };
  return h("ol.move-list", { tabindex: 0, ...named }, rounds);
}

/** @param {Element} move */
function scrollToEnd(move) {
  const list = move.closest("ol");
  list?.scrollTo(list.scrollWidth, list.scrollHeight);
}
