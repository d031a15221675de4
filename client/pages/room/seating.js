/** Someone who follows an invitation wants to play: take a seat, or failing that, knock. */

import { entropy } from "../../net/entropy.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { RoomConnection } from "../../net/room-connection.js" */

export class Seating {
  /** Whether a `sit` is on its way. */
  pending = false;
  #satAtSeq = -1;
  #knockedInGame = -1;
  #connection;

  /** @param {RoomConnection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @param {State} state */
  consider(state) {
    if (state.you !== null || !state.joinable) {
      this.pending = false;
      this.#knock(state);
    } else if (state.seq !== this.#satAtSeq) {
      this.#satAtSeq = state.seq;
      this.pending = this.#connection.send({ type: "sit", entropy: entropy() });
    }
  }

  /** @param {State} state The seat that looked free was kept for somebody else. */
  turnedAway(state) {
    this.pending = false;
    this.#knock(state);
  }

  forgetAttempts() {
    this.#satAtSeq = -1;
    this.#knockedInGame = -1;
  }

  /** @param {State} state */
  #knock({ you, seats, number }) {
    const computerSeated = seats.some(({ kind }) => kind === "computer");
    if (you !== null || !computerSeated || number === this.#knockedInGame) return;
    this.#knockedInGame = number;
    this.#connection.send({ type: "knock" });
  }
}
