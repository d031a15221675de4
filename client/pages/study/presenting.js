/** Keeping the server told where my board stands, for as long as I present. */

import { pause } from "../../lib/time.js";
import { ApiError, request } from "../../net/api.js";
import { toastFailure } from "../../ui/toast.js";

/** @import { Pointing } from "../../net/protocol.js" */

const RETRY_MS = 2000;

export class Presenting {
  isOn = false;
  /** Why the server has not yet heard of the last change, while it is tried again. */
  problem = "";
  /** @type {Omit<Pointing, "tab"> | null | undefined} Still to be sent. Null ends the presentation. */
  #next;
  #isSending = false;
  #hasPointed = false;
  #path;
  #redraw;

  /**
   * @param {string} study Its code.
   * @param {string} tab By which this page knows itself among the presenters, even after a reload.
   * @param {() => void} redraw
   */
  constructor(study, tab, redraw) {
    this.#path = `studies/${study}/presenter`;
    this.tab = tab;
    this.#redraw = redraw;
  }

  /** @param {string | undefined} tab The presenter's, as the server has it. */
  hear(tab) {
    if (tab === this.tab && !this.#hasPointed) this.isOn = true;
    if (tab && tab !== this.tab && !this.#isSending) this.isOn = false;
  }

  /** @param {Omit<Pointing, "tab"> | null} at Only the latest matters, and they never overtake. */
  async point(at) {
    [this.isOn, this.#next, this.#hasPointed] = [at !== null, at, true];
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#next !== undefined) {
      /** @type {Omit<Pointing, "tab"> | null} */
      const sent = this.#next;
      try {
        await request(
          sent ? "PUT" : "DELETE",
          this.#path,
          sent ? { ...sent, tab: this.tab } : undefined,
        );
        if (this.#next === sent) this.#next = undefined;
        this.problem = "";
      } catch (error) {
        this.problem = error instanceof ApiError && error.transient ? error.message : "";
        if (!this.problem) {
          [this.isOn, this.#next] = [false, undefined];
          toastFailure(error);
        }
      }
      this.#redraw();
      if (this.problem) await pause(RETRY_MS);
    }
    this.#isSending = false;
  }
}
