/** Plays over, on the board, the moves that were made while I was away from a game across days. */

import { playersOf, sceneOf, seatName } from "../../features/table/players.js";
import { pause } from "../../lib/time.js";
import { ApiError, request } from "../../net/api.js";
import { announce } from "../../ui/toast.js";
import { isAcrossDays, say } from "./across-days.js";
import { say as sayInRoom } from "./words.js";

/** @import { Table } from "../../features/table/table.js" */
/** @import { PastScenes, State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */
/** @import { Status } from "./status.js" */

const FIRST_LOOK_MS = 700;
const MOVE_MS = 1700;
/** The table is empty until the scenes come, so they are not waited for long. */
const PATIENCE_MS = 2000;

/**
 * @param {State | null} before The last that this page showed.
 * @param {State} state
 * @returns {number | null} How many of the game's moves I have seen, if I have missed some.
 */
export function missedFrom(before, state) {
  const { missed_from: left, ply, game_id: game } = state;
  if (left === null || !isAcrossDays(state)) return null;
  if (before?.game_id !== game) return left < ply ? left : null;
  // The board shows a single move by itself.
  return ply > before.ply + 1 ? before.ply : null;
}

export class CatchUp {
  /** @type {Status | null} While there is one, the table shows the past. */
  caption = null;
  /** @type {AbortController | null} */
  #showing = null;
  #room;
  #table;
  #resume;

  /**
   * @param {Room} room
   * @param {Table} table
   * @param {() => void} resume Puts the game back on the table.
   */
  constructor(room, table, resume) {
    this.#room = room;
    this.#table = table;
    this.#resume = resume;
  }

  /** @type {(before: State | null, state: State) => void} A new position ends the showing. */
  follow(before, state) {
    const from = missedFrom(before, state);
    if (from !== null || state.step !== before?.step) this.stop();
    if (from !== null) this.#play(from);
  }

  /** Go straight to the present. */
  skip() {
    if (!this.#showing) return;
    this.stop();
    this.#resume();
    this.#room.redraw();
  }

  stop() {
    this.#showing?.abort();
    this.#showing = null;
    this.caption = null;
  }

  /** @param {number} from */
  async #play(from) {
    const { state, module, redraw } = this.#room;
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const headline = say("sinceYouLeft");
    this.caption = { headline, detail: say("tapToSkip") };
    const past = await Promise.race([fetchScenes(state.code, from), pause(PATIENCE_MS, signal)]);
    const scenes = past && past.step === state.step ? past.scenes : [];
    for (const [index, { ply, view, turn, last }] of scenes.entries()) {
      if (signal.aborted) return;
      if (index > 0 && last) {
        const name = seatName(state.seats[last.seat], state.seats);
        const detail = sayInRoom("moved", { name, move: module.describeMove(last.move) });
        this.caption = { headline, detail };
        announce(detail);
        redraw();
      }
      this.#table.showAside({ ...sceneOf(state), view, turn, last, step: ply }, playersOf(state));
      await pause(index > 0 ? MOVE_MS : FIRST_LOOK_MS, signal);
    }
    if (!signal.aborted) this.skip();
  }
}

/** @type {(code: string, from: number) => Promise<PastScenes | void>} Play goes on without them. */
function fetchScenes(code, from) {
  return request("GET", `rooms/${code}/scenes?from=${from}`).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
}
