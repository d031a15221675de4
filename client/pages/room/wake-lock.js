/** Keeps the screen from going dark while a game is being played at one sitting. */

import { isAcrossDays } from "./across-days.js";

/** @import { State } from "../../net/protocol.js" */

/** A game with no move for this long has been walked away from. */
const IDLE_MS = 10 * 60_000;

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #lock;
  #wanted = false;
  /** @type {number | null} */
  #step = null;
  #idle = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // The browser takes the lock away from a hidden tab, and does not give it back.
    document.addEventListener("visibilitychange", () => this.#want(this.#wanted), { signal });
    signal.addEventListener("abort", () => this.#end());
  }

  /** @param {State} state */
  follow(state) {
    if (state.status !== "playing" || isAcrossDays(state)) return this.#end();
    if (state.step === this.#step) return;
    this.#step = state.step;
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.#want(false), IDLE_MS);
    this.#want(true);
  }

  #end() {
    clearTimeout(this.#idle);
    this.#step = null;
    this.#want(false);
  }

  /** @param {boolean} wanted */
  #want(wanted) {
    this.#wanted = wanted;
    if (wanted && !document.hidden) {
      // There is none over plain HTTP, and a phone that is saving its battery refuses.
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => {});
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }
}
