/** The room's side of fair play. The checker is fetched only for games with cards or dice. */

import { nullIfTransient } from "../../net/api.js";
import { entropy } from "../../net/entropy.js";
import { loadModule } from "../../net/loading.js";

/** @import { FairPlay } from "../../features/fair/index.js" */
/** @import { State } from "../../net/protocol.js" */

export class Fairness {
  /** @type {HTMLElement | undefined} */
  chip;
  /** @type {Promise<FairPlay | null> | null} */
  #checker = null;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {State} state */
  show(state) {
    if (!state.fair) return;
    this.#checker ??= this.#fetchChecker(state.code);
    this.#tell((checker) => checker.show(state));
  }

  /** Whether this game has anything to check. */
  get checks() {
    return this.#checker !== null;
  }

  explain() {
    this.#tell((checker) => checker.explain());
  }

  /** @returns {string} Fresh entropy, which the checker will look for in the next game. */
  contribute() {
    const mine = entropy();
    this.#tell((checker) => checker.noteEntropy(mine));
    return mine;
  }

  /** @param {string} code If the checker cannot be fetched, the next state tries again. */
  async #fetchChecker(code) {
    const module = await loadModule(import("../../features/fair/index.js")).catch(nullIfTransient);
    if (!module) this.#checker = null;
    const checker = module ? new module.FairPlay(code) : null;
    this.chip = checker?.element;
    this.#redraw();
    return checker;
  }

  /** @param {(checker: FairPlay) => void} news Told in order, however late the checker arrives. */
  #tell(news) {
    this.#checker?.then((checker) => checker && news(checker));
  }
}
