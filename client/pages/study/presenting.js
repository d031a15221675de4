/** Keeping the server told where my board stands, for as long as I present. */

import { pause } from "../../lib/time.js";
import { ApiError, request } from "../../net/api.js";
import { entropy } from "../../net/entropy.js";
import { toastFailure } from "../../ui/toast.js";

/** @import { Pointing } from "../../net/protocol.js" */

const RETRY_MS = 2000;

export class Presenting {
  /** By which this page knows itself among the presenters. */
  tab = entropy().slice(0, 16);
  isOn = false;
  /** @type {Omit<Pointing, "tab"> | null | undefined} Still to be sent. Null ends the presentation. */
  #next;
  #isSending = false;
  #path;

  /** @param {string} study Its code. */
  constructor(study) {
    this.#path = `studies/${study}/presenter`;
  }

  /** Whether the server has heard all that I have to say. */
  get isSettled() {
    return !this.#isSending;
  }

  /** @param {Omit<Pointing, "tab"> | null} at Only the latest matters, and they never overtake. */
  async point(at) {
    [this.isOn, this.#next] = [at !== null, at];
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
