/** Keeps the list of this game's moves, asking the server only when states have been skipped. */

/** @import { History, Played, State } from "../../net/protocol.js" */
/** @import { RoomConnection } from "../../net/room-connection.js" */

export class MoveHistory {
  /** @type {Played[]} */
  moves = [];
  #step = -1;
  #connection;

  /** @param {RoomConnection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @param {State} state */
  follow({ step, ply, last }) {
    if (step <= this.#step) return;
    const next = last && step === this.#step + 1 && ply === this.moves.length + 1;
    if (ply === 0) this.replace({ step, moves: [] });
    else if (next) this.replace({ step, moves: [...this.moves, last] });
    else this.#connection.send({ type: "history" });
  }

  /** @param {Pick<History, "step" | "moves">} history */
  replace({ step, moves }) {
    if (step < this.#step) return;
    this.#step = step;
    this.moves = moves;
  }
}
