/** The tree as it is read: the main line, with comments and variations set in among its moves. */

import { h } from "../../lib/render.js";
import { say as sayAtTable } from "../table/words.js";
import { isRoll } from "./tree.js";

/** @import { Content } from "../../lib/render.js" */
/** @import { Branch } from "./tree.js" */

/** @typedef {{branch: Branch, from?: Link}} Link A node, and the way back from it. */

/** @type {Record<number, string>} By PGN's numbers. */
export const MARKS = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: "□",
  10: "=",
  13: "∞",
  14: "⩲",
  15: "⩱",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
};
/** What other programs leave in comments for themselves, such as a clock's reading. */
const COMMAND = /\[%[^\]]*\]/g;

/** @param {string} [text] */
export const readable = (text = "") => text.replace(COMMAND, "").trim();

/**
 * @param {Branch} root
 * @param {number} firstPly Twice the first move's number, and one more if Black makes it.
 * @param {Branch | undefined} present
 * @param {(path: string[]) => unknown} go
 */
export function notation(root, firstPly, present, go) {
  /** @type {(link: Link, ply: number, isNumbered: boolean) => Content} */
  function entry(link, ply, isNumbered) {
    const { move, marks = [], before, comment: text } = link.branch;
    const opensTurn = !(link.from && isRoll(link.from.branch.move));
    const dots = ply % 2 ? isNumbered && "…" : (opensTurn || isNumbered) && ".";
    const isPresent = link.branch === present;
    const state = { "aria-current": isPresent && "step", whenDrawn: isPresent && reveal };
    const button = h(
      "button.analysis-move",
      { ...state, tabindex: isPresent ? 0 : -1, onclick: () => go(pathOf(link)) },
      dots !== false && h("small", `${ply >> 1}${dots} `),
      isRoll(move) ? h("i", move.replace("-", "–")) : move,
      marks.map((mark) => MARKS[mark] ?? ` $${mark}`).join(""),
    );
    return [comment(before), button, " ", comment(text)];
  }

  /** @type {(first: Link, ply: number, isVariation: boolean) => Content[]} */
  function line(first, ply, isVariation) {
    /** @type {Content[]} */
    const parts = [];
    let [link, isNumbered] = [first, true];
    for (;;) {
      const { branch, from } = link;
      parts.push(entry(link, ply, isNumbered));
      const others = link === first && isVariation ? [] : (from?.branch.children.slice(1) ?? []);
      for (const other of others)
        parts.push(h("div.analysis-variation", line({ branch: other, from }, ply, true)));
      isNumbered = others.length > 0 || Boolean(readable(branch.comment));
      ply += isRoll(branch.move) ? 0 : 1;
      if (branch.children.length === 0) return parts;
      link = { branch: branch.children[0], from: link };
    }
  }

  const [first] = root.children;
  const moves = first ? line({ branch: first, from: { branch: root } }, firstPly, false) : null;
  return h(
    "div.analysis-notation",
    { role: "group", "aria-label": sayAtTable("moves"), tabindex: 0 },
    comment(root.comment),
    moves ?? h("span.analysis-comment", sayAtTable("noMoves")),
  );
}

/** @param {string} [text] */
function comment(text) {
  return readable(text) && [h("bdi.analysis-comment", readable(text)), " "];
}

/** @param {Link} link */
function pathOf(link) {
  const path = [];
  for (let at = link; at.from; at = at.from) path.push(at.branch.move);
  return path.reverse();
}

/** @param {HTMLElement} move Not by `scrollIntoView`, which would take a phone's page off the board. */
function reveal(move) {
  const list = /** @type {HTMLElement} */ (move.closest(".analysis-notation"));
  if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
  const top = move.offsetTop - list.scrollTop;
  if (top < 0 || top + 2 * move.offsetHeight > list.clientHeight)
    list.scrollTop = move.offsetTop - 8;
}
