/** The layer of pieces. Its animations wait for one another; `show` cuts them all short. */

import { html } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { pieceIcon } from "./art.js";
import { partway, placeOf } from "./position.js";

/** @import { Pieces, Route, Square } from "./position.js" */

const HOP_MS = 150;
const PER_SQUARE_MS = 35;
const FADE_MS = 160;

export class PieceLayer {
  element = html("div", { class: "shashki-pieces", "aria-hidden": "true" });
  /** @type {Map<Square, HTMLElement>} */
  #standing = new Map();
  /** @type {(() => Promise<unknown>)[]} The first is playing. */
  #queue = [];
  #bottom;

  /** @param {number} bottom */
  constructor(bottom) {
    this.#bottom = bottom;
  }

  /** How many animations have yet to finish. */
  get backlog() {
    return this.#queue.length;
  }

  /** @param {Pieces} pieces */
  show(pieces) {
    this.#queue = [];
    for (const animation of this.element.getAnimations({ subtree: true })) animation.cancel();
    for (const gone of this.#draw(pieces)) gone.remove();
  }

  /**
   * Slide a piece along a route, hop by hop.
   * @param {Pieces} before The board before the whole move.
   * @param {Route} route
   * @param {number} reached How many of the route's squares the piece has already been on.
   */
  travel(before, route, reached) {
    for (let next = reached; next < route.length; next++) {
      const after = partway(before, route.slice(0, next + 1));
      this.#enqueue(() => this.#hop(route[next - 1], route[next], after));
    }
  }

  /**
   * End a move: whatever is not among `pieces` fades away.
   * @param {Pieces} pieces
   */
  settle(pieces) {
    const fade = async (/** @type {HTMLElement} */ gone) => {
      await animate(gone, [{ opacity: 0 }], FADE_MS);
      gone.remove();
    };
    this.#enqueue(() => Promise.all(this.#draw(pieces).map(fade)));
  }

  /**
   * Carry a piece this many pixels from its square.
   * @param {Square} square
   * @param {number} dx
   * @param {number} dy
   */
  hold(square, dx, dy) {
    const piece = this.#standing.get(square);
    piece?.classList.add("held");
    piece?.style.setProperty("translate", `${dx}px ${dy}px`);
  }

  /** @param {Square} square */
  release(square) {
    const piece = this.#standing.get(square);
    piece?.classList.remove("held");
    piece?.style.removeProperty("translate");
  }

  /** @param {() => Promise<unknown>} animation */
  async #enqueue(animation) {
    const queue = this.#queue;
    if (queue.push(animation) > 1) return;
    while (queue === this.#queue && queue.length > 0) {
      await queue[0]();
      queue.shift();
    }
  }

  /**
   * @param {Square} start
   * @param {Square} end
   * @param {Pieces} after
   */
  async #hop(start, end, after) {
    const piece = this.#standing.get(start);
    if (!piece) return;
    this.#standing.delete(start);
    this.#standing.set(end, piece);
    const from = piece.style.transform;
    for (const gone of this.#draw(after)) gone.remove();
    const distance = Math.abs(Number(end[1]) - Number(start[1]));
    const keyframes = [from, piece.style.transform].map((transform) => ({ transform, zIndex: 1 }));
    await animate(piece, keyframes, HOP_MS + PER_SQUARE_MS * distance);
  }

  /**
   * @param {Pieces} pieces
   * @returns {HTMLElement[]} The elements that no longer stand for a piece.
   */
  #draw(pieces) {
    const spare = this.#standing;
    this.#standing = new Map();
    for (const [square, piece] of pieces) {
      const element = spare.get(square) ?? this.element.appendChild(html("div"));
      const look = `${piece.side}${piece.king ? "K" : ""}`;
      if (element.dataset.look !== look) element.replaceChildren(pieceIcon(piece, {}));
      element.dataset.look = look;
      element.classList.toggle("taken", Boolean(piece.taken));
      const { column, row } = placeOf(square, this.#bottom);
      element.style.transform = `translate(${column * 100}%, ${row * 100}%)`;
      spare.delete(square);
      this.#standing.set(square, element);
    }
    return [...spare.values()];
  }
}
