/** The room's side of fair play. The checker is fetched only for games with cards or dice. */

import { fill, html } from "../../lib/dom.js";
import { entropy } from "../../net/entropy.js";

/** @import { FairPlay } from "../../fair/index.js" */
/** @import { State } from "../../net/protocol.js" */

export class Fairness {
  element = html("div", { class: "room-fair" });
  /** @type {Promise<FairPlay> | null} */
  #checker = null;

  /** @param {State} state */
  show(state) {
    if (!state.fair) return;
    this.#checker ??= import("../../fair/index.js").then(({ FairPlay }) => {
      const checker = new FairPlay(state.code);
      fill(this.element, checker.element);
      return checker;
    });
    this.#tell((checker) => checker.show(state));
  }

  /** Whether this game has anything to check. */
  get checks() {
    return this.#checker !== null;
  }

  explain() {
    this.#tell((checker) => checker.element.click());
  }

  /** @returns {string} Fresh entropy, which the checker will look for in the next game. */
  contribute() {
    const mine = entropy();
    this.#tell((checker) => checker.noteEntropy(mine));
    return mine;
  }

  /** @param {(checker: FairPlay) => void} news Told in order, however late the checker arrives. */
  #tell(news) {
    this.#checker &&= this.#checker.then((checker) => {
      news(checker);
      return checker;
    });
  }
}
