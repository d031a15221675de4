/** Says the game aloud, for those who have asked: each move, my turn and the result. */

import { preferences } from "../../features/preferences/index.js";
import { hasVoice, hush, speak } from "../../features/speech/voice.js";
import { seatName } from "../../features/table/players.js";
import { loadSpeech } from "../../games/registry.js";
import { toastFailure } from "../../ui/toast.js";
import { isMyTurn } from "./status.js";

/** @import { SayMove } from "../../features/speech/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { State } from "../../net/protocol.js" */
/** @import { Status } from "./status.js" */

/**
 * Only what has just happened in plain sight: no hand is read out, and no move that was missed.
 * @param {State} before
 * @param {State} state
 * @param {Status} status
 * @param {SayMove<unknown>} sayMove
 */
export function narrate(before, state, { headline, detail }, sayMove) {
  const { seats, you, result, origin } = state;
  const moves = state.events.filter((event) => event.type === "moved");
  const witnessed = state.game_id === before.game_id && state.ply === before.ply + moves.length;
  const lines = (witnessed ? moves : []).map((made) => {
    const words = sayMove(made, before.view, state.view);
    const mine = made.seat === you && origin !== "one_device";
    return mine || !words ? words : `${seatName(seats[made.seat], seats)}: ${words}`;
  });
  const myTurn = isMyTurn(state) && !state.ahead?.automatic && state.step !== before.step;
  const concernsMe = result ? !before.result : myTurn;
  // A voice would read a roll or a score, "6–5", as a range.
  if (concernsMe) lines.push(headline, detail.replace(/(\d)–(?=\d)/g, "$1, "));
  return lines.filter(Boolean).join(". ");
}

export class Narrator {
  /** @type {Promise<SayMove<unknown> | void> | null} */
  #words = null;
  #game;
  #signal;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    this.#signal = signal;
    signal.addEventListener("abort", hush);
    // Safari speaks of its own accord only once it has spoken from within a gesture.
    addEventListener("click", () => preferences.speech && speak(""), { once: true, signal });
  }

  /** @type {(before: State | null, state: State, status: Status) => Promise<void>} */
  async follow(before, state, status) {
    if (!preferences.speech) return hush();
    if (!hasVoice() || !before) return;
    this.#words ??= loadSpeech(this.#game).catch(toastFailure);
    const sayMove = await this.#words;
    const text = sayMove && narrate(before, state, status, sayMove);
    if (text && !this.#signal.aborted) speak(text);
  }
}
