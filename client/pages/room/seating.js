/** Someone who follows an invitation wants to play: take a seat, or failing that, knock. */

import { guest } from "../../net/guest.js";
import { asSecondDevice } from "./second-devices.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { RoomConnection } from "../../net/room-connection.js" */
/** @import { Fairness } from "./fairness.js" */

/** @param {State} state Where strangers were paired there is no host, and each acts as one. */
export function isHost({ you, host }) {
  return you !== null && (host === null || host === you);
}

export class Seating {
  /** Whether a `sit` is on its way. */
  pending = false;
  /** @type {boolean | undefined} Whether I have yet to agree to the table's house rules. */
  reading;
  #satAtSeq = -1;
  #knockedAtSeq = -1;
  #waitedInSeat = false;
  #connection;
  #fairness;

  /**
   * @param {RoomConnection} connection
   * @param {Fairness} fairness
   */
  constructor(connection, fairness) {
    this.#fairness = fairness;
    this.#connection = connection;
  }

  /** @param {State} state */
  consider(state) {
    if (asSecondDevice(state)) return; // The seat that they want is a player's.
    this.reading ??= state.variants.length > 0 && !state.reserved && !state.arranged;
    this.reading &&= state.you === null && state.joinable;
    if (this.reading) return;
    if (state.arranged && state.you === null && !state.reserved) return;
    const waiting = state.status === "waiting";
    // A seat in a waiting room is lost only by giving it up.
    if (this.#waitedInSeat && waiting && state.you === null) return;
    this.#waitedInSeat = waiting && state.you !== null;
    if (state.you !== null || !state.joinable) {
      this.pending = false;
      this.#knock(state);
    } else if (state.seq !== this.#satAtSeq) {
      this.#satAtSeq = state.seq;
      this.pending = this.#connection.send({ type: "sit", entropy: this.#fairness.contribute() });
    }
  }

  /** @param {State} state The seat that looked free was kept for somebody else. */
  turnedAway(state) {
    this.pending = false;
    this.#knock(state);
  }

  forgetAttempts() {
    this.#satAtSeq = -1;
    this.#knockedAtSeq = -1;
  }

  /** @param {State} state */
  #knock({ you, seats, knocks, seq }) {
    const computerSeated = seats.some(({ kind }) => kind === "computer");
    const heard = knocks.some((knock) => knock.guest === guest?.id);
    if (you !== null || !computerSeated || heard || seq === this.#knockedAtSeq) return;
    this.#knockedAtSeq = seq;
    this.#connection.send({ type: "knock" });
  }
}
