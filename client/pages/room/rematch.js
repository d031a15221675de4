/** Playing again: who is waiting for my answer, and how I give it. */

import { say } from "./words.js";

/** @import { Seat, State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

/**
 * @param {State} state
 * @returns {Seat | null} Someone who has asked to play again, while I have not.
 */
export function rematchAsker({ status, seats, you }) {
  if (status !== "over" || you === null || seats[you].rematch) return null;
  return seats.find(({ kind, rematch, left }) => kind === "human" && rematch && !left) ?? null;
}

/** @param {State} state */
export function rematchLabel(state) {
  const { you, seats, match } = state;
  if (you !== null && seats[you].rematch) return say("withdraw");
  if (match?.winner === null) return say("nextGame");
  if (rematchAsker(state)) return say("acceptRematch");
  return say(match ? "newMatch" : "rematch");
}

/** @param {Room} room */
export function askForRematch({ ask, fairness }) {
  return ask({ type: "rematch", entropy: fairness.contribute() });
}
