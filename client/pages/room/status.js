/** Putting a room's state into words: whose move it is, or how the game ended. */

import { guest } from "../../net/guest.js";
import { seatName } from "../../table/players.js";
import { say } from "./words.js";

/** @import { GameModule, Scene } from "../../games/contract.js" */
/** @import { Result, State } from "../../net/protocol.js" */

/** @typedef {{headline: string, detail: string}} Status */

/** How a game was forfeited, in words for the one who lost it and for everyone else. */
const FORFEITS = /** @type {const} */ ([
  { reason: "resignation", mine: "youResigned", theirs: "theyResigned" },
  { reason: "timeout", mine: "youTimedOut", theirs: "theyTimedOut" },
  { reason: "abandonment", mine: "youLeft", theirs: "theyLeft" },
]);

/**
 * @param {State} state
 * @param {Scene<unknown>} scene
 * @param {GameModule<unknown>} module
 * @returns {Status}
 */
export function describeStatus(state, scene, module) {
  const { result, turn, you, seats, knocks } = state;
  if (result) return withMatch(state, describeResult(state, result, module));
  if (turn === null) return { headline: "", detail: "" };
  const { resigned, stand_in: standIn, online } = seats[turn];
  if (turn === you && !resigned) {
    return { headline: say("yourMove"), detail: module.prompt?.(scene) ?? "" };
  }

  const name = seatName(seats[turn], seats);
  const headline = say("theirMove", { name });
  if (you !== null && seats[you].resigned) return { headline, detail: say("youAreOut") };
  if (standIn || resigned) return { headline, detail: say("standsIn", { name }) };
  if (you !== null) return { headline, detail: online ? "" : say("theyAreAway") };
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
  if (!scores) return { headline: say("aborted"), detail: say("abortedHint") };
  const lowest = Math.min(...scores);
  const loser = you !== null && scores[you] === lowest ? you : scores.indexOf(lowest);
  const winners = seats.filter((_, seat) => scores[seat] > lowest);
  const loserName = { name: seatName(seats[loser], seats) };

  let headline = say("theyLost", loserName);
  if (winners.length === 0) headline = say("draw");
  else if (you !== null) headline = say(scores[you] > lowest ? "youWon" : "youLost");
  else if (winners.length === 1) headline = say("theyWon", { name: seatName(winners[0], seats) });

  // At a larger table the game was played out, but not by one who had given up.
  if (you !== null && seats[you].resigned) return { headline, detail: say("youGaveUp") };
  const forfeit = FORFEITS.find((each) => each.reason === reason);
  if (forfeit)
    return { headline, detail: say(forfeit[loser === you ? "mine" : "theirs"], loserName) };
  const detail = reason === "agreement" ? say("agreed") : module.describeEnding(reason);
  return { headline, detail: detail ?? "" };
}

/**
 * @param {State} state
 * @param {Status} game How the last game ended, which gives way to the result of a whole match.
 * @returns {Status}
 */
function withMatch({ match, seats, you }, game) {
  if (!match || match.winner === null) return game;
  const name = seatName(seats[match.winner], seats);
  const score = seats
    .map((seat) => seat.score)
    .sort((a, b) => b - a)
    .join("–");
  const mine = match.winner === you ? "matchWon" : "matchLost";
  return {
    headline: you === null ? say("theyWon", { name }) : say(mine),
    detail: `${say("matchScore", { score })} ${game.detail}`,
  };
}
