/** Putting a room's state into words: whose move it is, or how the game ended. */

import { guest } from "../../net/guest.js";
import { seatName } from "../../table/players.js";
import { say } from "./words.js";

/** @import { GameModule, Scene } from "../../games/contract.js" */
/** @import { Result, State } from "../../net/protocol.js" */

/** @typedef {{headline: string, detail: string}} Status */

/**
 * @param {State} state
 * @param {Scene<unknown>} scene
 * @param {GameModule<unknown>} module
 * @returns {Status}
 */
export function describeStatus(state, scene, module) {
  const { result, turn, you, seats, knocks } = state;
  if (result) return describeResult(state, result, module);
  if (turn === null) return { headline: "", detail: "" };
  if (turn === you) return { headline: say("yourMove"), detail: module.prompt?.(scene) ?? "" };

  const headline = say("theirMove", { name: seatName(seats[turn]) });
  if (you !== null) return { headline, detail: seats[turn].online ? "" : say("theyAreAway") };
  const knocked = knocks.some((knock) => knock.guest === guest?.id);
  return { headline, detail: say(knocked ? "knocked" : "watching") };
}

/**
 * @param {State} state
 * @param {Result} result
 * @param {GameModule<unknown>} module
 * @returns {Status}
 */
function describeResult({ you, seats }, { scores, reason }, module) {
  if (!scores) return { headline: say("aborted"), detail: "" };
  const lowest = Math.min(...scores);
  const loser = scores.indexOf(lowest);
  const winners = seats.filter((_, seat) => scores[seat] > lowest);
  const loserName = { name: seatName(seats[loser]) };

  let headline = say("theyLost", loserName);
  if (winners.length === 0) headline = say("draw");
  else if (you !== null) headline = say(scores[you] > lowest ? "youWon" : "youLost");
  else if (winners.length === 1) headline = say("theyWon", { name: seatName(winners[0]) });

  if (reason !== "resignation") return { headline, detail: module.describeEnding(reason) ?? "" };
  return { headline, detail: loser === you ? say("youResigned") : say("theyResigned", loserName) };
}
