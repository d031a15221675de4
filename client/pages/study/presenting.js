/** Keeping the server told where my board stands, for as long as I present. */

import { pause } from "../../lib/time.js";
import { ApiError, request } from "../../net/api.js";
import { toastFailure } from "../../ui/toast.js";

/** @import { Pointing } from "../../net/protocol.js" */

const RETRY_MS = 2000;

export class Presenting {
  isOn = false;
  /** @type {Omit<Pointing, "tab"> | null | undefined} Still to be sent. Null ends the presentation. */
  #next;
  #isSending = false;
  #hasPointed = false;
  #path;

  /**
   * @param {string} study Its code.
   * @param {string} tab By which this page knows itself among the presenters, even after a reload.
   */
  constructor(study, tab) {
    this.#path = `studies/${study}/presenter`;
    this.tab = tab;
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
      } catch (error) {
        if (error instanceof ApiError && error.transient) await pause(RETRY_MS);
        else {
          [this.isOn, this.#next] = [false, undefined];
          toastFailure(error);
        }
      }
    }
    this.#isSending = false;
  }
}
