/** Keeps the list of this game's moves, asking the server only when states have been skipped. */

/** @import { History, PastMove, State, Tally } from "../../net/protocol.js" */
/** @import { RoomConnection } from "../../net/room-connection.js" */

export class MoveHistory {
  /** @type {PastMove[]} */
  moves = [];
  /** @type {Tally[]} By seat, as the server last gave them in this game. */
  tallies = [];
  /** Whether the tallies are on screen, and so worth asking for at every move. */
  #watched = false;
  #step = -1;
  #talliedAt = -1;
  /** @type {{step: number, dice: PastMove["dice"]} | null} The roll that the next move will play. */
  #rolled = null;
  #connection;
  #rollIn;

  /**
   * @param {Pick<RoomConnection, "send">} connection
   * @param {(view: unknown) => [number, number] | undefined} [rollIn] For a game with dice.
   */
  constructor(connection, rollIn) {
    this.#connection = connection;
    this.#rollIn = rollIn;
  }

  /** @param {State} state */
  follow({ step, ply, last, view }) {
    const before = this.#rolled;
    this.#rolled = { step, dice: this.#rollIn?.(view) };
    const next = last && step === this.#step + 1 && ply === this.moves.length + 1;
    if (step > this.#step && ply === 0) this.replace({ step, moves: [] });
    else if (next && before?.step === this.#step) {
      this.#step = step;
      this.moves = [...this.moves, { ...last, dice: before.dice }];
    }
    if (step > this.#step || (this.#watched && step > this.#talliedAt)) this.#ask();
  }

  /** @param {Omit<History, "type">} history */
  replace({ step, moves, tallies }) {
    if (step < this.#step) return;
    this.#step = step;
    this.moves = moves;
    this.tallies = tallies ?? [];
    if (tallies) this.#talliedAt = step;
  }

  /** @param {AbortSignal} until */
  watchTallies(until) {
    this.#watched = true;
    until.addEventListener("abort", () => {
      this.#watched = false;
    });
    if (this.#talliedAt < this.#step) this.#ask();
  }

  #ask() {
    this.#connection.send({ type: "history" });
  }
}
