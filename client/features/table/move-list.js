/** A game's moves, numbered by rounds: a column on a desktop, a strip on a phone. */

import { h } from "../../lib/render.js";
import { say } from "./words.js";

/** @import { Markup } from "../../lib/render.js" */
/** @import { Played } from "../../net/protocol.js" */

/**
 * @param {Played[]} moves
 * @param {number} [ply] How many of them have been made on the board.
 * @param {(ply: number) => void} [goTo] With this, a tap on a move leads to the position after it.
 */
export function moveList(moves, ply = moves.length, goTo) {
  const reveal = ply === moves.length ? scrollToEnd : scrollIntoView;
  /** @type {Markup[]} */
  const rounds = [];
  moves.forEach(({ seat, move }, index) => {
    if (index === 0 || seat <= moves[index - 1].seat) {
      rounds.push(h("li", { class: seat > 0 && "from-second-seat" }));
    }
    const look = {
      "aria-current": index === ply - 1 && "step",
      whenDrawn: index === Math.max(ply - 1, 0) && reveal,
      onclick: goTo && (() => goTo(index + 1)),
    };
    rounds.at(-1)?.children.push(h(goTo ? "button" : "span", look, move));
  });
  const named = { "aria-label": say("moves"), "data-empty": say("noMoves") };
  return h("ol.move-list", { tabindex: 0, ...named }, rounds);
}

/** @param {Element} move */
function scrollToEnd(move) {
  const list = move.closest("ol");
  list?.scrollTo(list.scrollWidth, list.scrollHeight);
}

/** @param {Element} move */
function scrollIntoView(move) {
  move.scrollIntoView({ block: "nearest", inline: "nearest" });
}
