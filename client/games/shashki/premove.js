/** Two squares chosen during the opponent's turn. Whether they make a move is learned later. */

/** @import { Square } from "./position.js" */

export class Premove {
  /** @type {Square | null} */
  from = null;
  /** @type {Square | null} */
  to = null;
  #listening = new AbortController();
  #board;
  #changed;

  /**
   * @param {HTMLElement} board A tap outside this cancels the premove, as Escape does anywhere.
   * @param {() => void} changed
   */
  constructor(board, changed) {
    this.#board = board;
    this.#changed = changed;
  }

  /**
   * @param {Square | null} square
   * @param {Square[]} mine Where my pieces stand.
   */
  choose(square, mine) {
    if (square === null || square === this.from) this.set(null, null);
    else if (mine.includes(square)) this.set(square, null);
    else if (this.from && !this.to) this.set(this.from, square);
    else this.set(null, null);
  }

  /**
   * @param {Square | null} from
   * @param {Square | null} to
   */
  set(from, to) {
    this.clear();
    [this.from, this.to] = [from, to];
    if (from) this.#listen();
    this.#changed();
  }

  clear() {
    this.#listening.abort();
    this.from = this.to = null;
  }

  #listen() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const cancel = () => this.set(null, null);
    const outside = (/** @type {Event} */ event) => !event.composedPath().includes(this.#board);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });
    document.addEventListener("click", (event) => outside(event) && cancel(), { signal });
  }
}
