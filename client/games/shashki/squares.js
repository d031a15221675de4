/** The layer of squares: a labelled button for each dark one, under the pieces. */

import { html } from "../../lib/dom.js";
import { placeOf, squareAt } from "./position.js";
import { say } from "./words.js";

/** @import { Piece, Pieces, Square } from "./position.js" */

/**
 * Each mark is a class of the button, drawn by `board.css`.
 * @typedef {"liftable" | "movable" | "forced" | "selected" | "path" | "hop" | "end"
 *   | "premove-from" | "premove-to"} Mark
 */

/**
 * @typedef {object} SquareHandlers
 * @property {(square: Square | null) => void} choose Null is a light square, or Escape.
 * @property {(square: Square, event: PointerEvent) => void} press
 */

const PIECE_WORDS = /** @type {const} */ ([
  ["whiteMan", "whiteKing"],
  ["blackMan", "blackKing"],
]);
const SPOKEN_MARKS = /** @type {const} */ ([
  "premove-from",
  "premove-to",
  "selected",
  "hop",
  "end",
  "forced",
  "movable",
]);

export class SquareLayer {
  element = html("div", { class: "shashki-squares", role: "group", "aria-label": say("board") });
  /** @type {Map<Square, HTMLButtonElement>} */
  #buttons = new Map();
  #bottom;

  /**
   * @param {number} bottom
   * @param {SquareHandlers} handlers
   */
  constructor(bottom, { choose, press }) {
    this.#bottom = bottom;
    for (let n = 0; n < 64; n++) {
      const [column, row] = [n % 8, Math.floor(n / 8)];
      const square = squareAt(column, row, bottom);
      if (!square) continue;
      const button = html("button", {
        type: "button",
        "data-square": square,
        onclick: () => choose(square),
        onpointerdown: (event) => press(square, event),
        onfocus: () => this.#makeTabStop(square),
        onkeydown: (event) => (event.key === "Escape" ? choose(null) : this.#walk(square, event)),
      });
      button.style.gridArea = `${row + 1} / ${column + 1}`;
      this.#buttons.set(square, this.element.appendChild(button));
    }
    this.element.addEventListener(
      "click",
      (event) => event.target === this.element && choose(null),
    );
    this.#makeTabStop(squareAt(2, 5, bottom));
  }

  /**
   * @param {Pieces} pieces
   * @param {Record<Mark, Square[]>} marked
   */
  show(pieces, marked) {
    for (const [square, button] of this.#buttons) {
      for (const [mark, squares] of Object.entries(marked)) {
        button.classList.toggle(mark, squares.includes(square));
      }
      const mark = SPOKEN_MARKS.find((spoken) => marked[spoken].includes(square));
      const words = [square, ...describe(pieces.get(square)), mark && say(mark)];
      button.setAttribute("aria-label", words.filter(Boolean).join(", "));
    }
  }

  /** @param {Square | null} hovered Where a dragged piece would land. */
  hover(hovered) {
    for (const [square, button] of this.#buttons) {
      button.classList.toggle("hovered", square === hovered);
    }
  }

  /** @param {PointerEvent} pointer */
  under({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const count = (/** @type {number} */ pixels) => Math.floor((pixels / width) * 8);
    return squareAt(count(clientX - left), count(clientY - top), this.#bottom);
  }

  /** @param {Square | null} stop */
  #makeTabStop(stop) {
    for (const [square, button] of this.#buttons) button.tabIndex = square === stop ? 0 : -1;
  }

  /**
   * Left and right go along a rank. Up and down zigzag within a pair of files.
   * @param {Square} square
   * @param {KeyboardEvent} event
   */
  #walk(square, event) {
    const { column, row } = placeOf(square, this.#bottom);
    const place = {
      ArrowLeft: [column - 2, row],
      ArrowRight: [column + 2, row],
      ArrowUp: [column ^ 1, row - 1],
      ArrowDown: [column ^ 1, row + 1],
    }[event.key];
    if (!place || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = squareAt(place[0], place[1], this.#bottom);
    if (next) this.#buttons.get(next)?.focus();
  }
}

/** @type {(piece: Piece | undefined) => string[]} */
function describe(piece) {
  if (!piece) return [say("empty")];
  const name = say(PIECE_WORDS[piece.side][Number(piece.king)]);
  return piece.taken ? [name, say("taken")] : [name];
}
