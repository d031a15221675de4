/** Between a board and a game in play: asks before sending a move, and makes the forced ones. */

import { preferenceEvents, preferences } from "../preferences/index.js";
import { Confirmation } from "./confirmation.js";

/** @import { GameModule, Scene } from "../../games/contract.js" */

export class LiveMoves {
  /** @type {Scene<unknown> | null} */
  #scene = null;
  /** @type {Set<string>} Were these played for me again, no takeback could get behind them. */
  #forcedViews = new Set();
  /** Whether I have moved at this step. */
  #moved = false;
  #timer = 0;
  #life = new AbortController();
  #confirmation;
  #module;
  #play;

  /**
   * @param {HTMLElement} column The table, in which the question is put.
   * @param {GameModule<unknown>} module
   * @param {{play: (move: string) => void, undo: () => void}} callbacks
   */
  constructor(column, module, { play, undo }) {
    this.#module = module;
    this.#play = play;
    this.#confirmation = new Confirmation(column, { confirm: play, cancel: undo });
    const { signal } = this.#life;
    preferenceEvents.addEventListener("change", () => this.#awaitForced(), { signal });
  }

  /** @param {Scene<unknown>} scene */
  follow(scene) {
    if (scene.step !== this.#scene?.step || scene.legal.length === 0) this.withdraw();
    if (scene.turn === null) this.#forcedViews.clear();
    this.#scene = scene;
    this.#awaitForced();
  }

  /** @param {string} move Made on the board. */
  propose(move) {
    this.#stopTimer();
    this.#moved = true;
    if (preferences.confirmMoves && !this.#module.confirmsMoves) {
      this.#confirmation.ask(move, this.#module.describeMove(move));
    } else this.#play(move);
  }

  /** Forget whatever was about to be sent. */
  withdraw() {
    this.#stopTimer();
    this.#moved = false;
    this.#confirmation.close();
  }

  destroy() {
    this.withdraw();
    this.#life.abort();
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #awaitForced() {
    if (!preferences.autoForced) return this.#stopTimer();
    if (this.#scene?.legal.length !== 1 || this.#moved || this.#timer) return;
    const [move] = this.#scene.legal;
    const view = JSON.stringify(this.#scene.view);
    const pause = this.#module.forcedPause(move);
    if (pause === null || this.#forcedViews.has(view)) return;
    this.#timer = setTimeout(() => {
      this.#forcedViews.add(view);
      this.#play(move);
    }, pause);
  }
}
