/** Putting a room's state into words: whose move it is, or how the game ended. */

import { sceneOf, seatName } from "../../features/table/players.js";
import { outcomeFor } from "../../features/table/result.js";
import { guest } from "../../net/guest.js";
import { isAcrossDays, say as sayOfDays } from "./across-days.js";
import { describeSides } from "./one-device.js";
import { describeSecondDevice } from "./second-devices.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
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
 * @param {GameModule<unknown>} module
 * @returns {Status}
 */
export function describeStatus(state, module) {
  const status = state.result
    ? withMatch(state, describeResult(state, state.result, module))
    : describeTurn(state, module);
  if (state.origin === "one_device") return describeSides(state, module, status);
  return {
    ...status,
    detail: describeSecondDevice(state) ?? describeKnock(state) ?? status.detail,
  };
}

/** @param {State} state */
export function isMyTurn({ you, turn, seats }) {
  return you !== null && turn === you && !seats[you].resigned;
}

/** @param {State} state Whether I have a part in a game that is still going on. */
export function isInPlay({ you, result, seats }) {
  return you !== null && !result && !seats[you].resigned;
}

/** @param {State} state What resigning would cost. */
export function describeStake({ resigning_gives: points, rated }) {
  if (points === 0) return say("resignCallsOff");
  const loss = say(rated ? "resignRated" : "resignHint");
  return points && points > 1 ? `${loss} ${say("resignPoints", { count: points })}` : loss;
}

/**
 * @param {State} state
 * @returns {string | null} For a friend who came late: what has become of their knock.
 */
function describeKnock({ knocks, seats, host }) {
  const knock = knocks.find((each) => each.guest === guest?.id);
  if (!knock) return null;
  const hosts = seats.filter(({ kind }, seat) => kind === "human" && (host ?? seat) === seat);
  if (!hosts.some(({ online }) => online)) return say("hostAway");
  return say(knock.dismissed ? "dismissed" : "knocked");
}

/**
 * @param {State} state
 * @param {GameModule<unknown>} module
 * @returns {Status}
 */
function describeTurn(state, module) {
  const { turn, you, seats, clock } = state;
  if (turn === null) return { headline: "", detail: "" };
  const { resigned, stand_in: standIn, online } = seats[turn];
  if (isMyTurn(state)) {
    return { headline: say("yourMove"), detail: module.prompt?.(sceneOf(state)) ?? "" };
  }

  const name = seatName(seats[turn], seats);
  const headline = say("theirMove", { name });
  const myForfeit = you !== null && describeForfeit(seats[you].forfeit, null);
  if (myForfeit) return { headline, detail: `${myForfeit}. ${say("youAreOut")}` };
  if (standIn || resigned) return { headline, detail: say("standsIn", { name }) };
  if (you === null) return { headline, detail: say("watching") };
  const ahead = state.ahead && module.prompt?.(sceneOf(state));
  if (ahead) return { headline, detail: ahead };
  if (isAcrossDays(state)) {
    // Beside the button for the next game, a long name would push "to move" out of sight.
    const brief = seats.length === 2 ? sayOfDays("theirMove") : headline;
    return { headline: brief, detail: sayOfDays("mayLeave") };
  }
  return { headline, detail: online ? "" : say(clock ? "theyAreAway" : "noHurry") };
}

/**
 * @param {string | undefined} reason
 * @param {string | null} name Null if it was I.
 * @returns {string | undefined} Unless the reason is not a forfeit.
 */
export function describeForfeit(reason, name) {
  const words = FORFEITS.find((each) => each.reason === reason);
  return words && (name === null ? say(words.mine) : say(words.theirs, { name }));
}

/**
 * @param {State} state
 * @param {Result} result
 * @param {GameModule<unknown>} module
 * @returns {Status}
 */
function describeResult({ you, seats, variants }, result, module) {
  const { scores, reason, forfeits = [] } = result;
  const nameOf = (/** @type {number} */ seat) => seatName(seats[seat], seats);
  if (!scores) {
    const absent = seats.findIndex((seat) => seat.never_came);
    const why =
      absent === you ? say("youNeverCame") : say("neverCame", { name: seats[absent]?.name });
    return { headline: say("aborted"), detail: absent < 0 ? say("abortedHint") : why };
  }
  const those = (/** @type {string} */ outcome) =>
    [...seats.keys()].filter((seat) => outcomeFor(result, seat) === outcome);
  const [winners, losers] = [those("won"), those("lost")];

  let headline = say("draw");
  if (you !== null) {
    if (winners.includes(you)) headline = say("youWon");
    else if (losers.includes(you)) headline = say("youLost");
  } else if (those("drawn").length === 0) {
    headline =
      winners.length === 1
        ? say("theyWon", { name: nameOf(winners[0]) })
        : say(result.teams ? "teamLost" : "theyLost", { name: losers.map(nameOf).join(", ") });
  }

  // At a larger table the game was played out, but not by one who had given up.
  const mine = forfeits.find(({ seat }) => seat === you);
  const { seat, reason: cause } = mine ?? { seat: forfeits.at(-1)?.seat ?? losers[0], reason };
  const forfeit = seat !== undefined && describeForfeit(cause, seat === you ? null : nameOf(seat));
  if (forfeit) {
    const count = Math.max(...scores);
    return { headline, detail: count > 1 ? `${forfeit}. ${say("wasWorth", { count })}` : forfeit };
  }
  if (reason === "agreement") return { headline, detail: say("agreed") };
  if (reason === "too_long") return { headline, detail: say("tooLong") };
  return { headline, detail: module.describeEnding(result, variants) ?? "" };
}

/**
 * @param {State} state
 * @param {Status} game How the last game ended, which gives way to the result of a whole match.
 * @returns {Status}
 */
function withMatch({ match, seats, you }, game) {
  if (!match) return game;
  // Mine comes first, and for a spectator the leader's.
  const points = seats.map((seat) => seat.score);
  const mine = you === null ? [] : points.splice(you, 1);
  const score = [...mine, ...points.sort((a, b) => b - a)].join("–");
  if (match.winner === null) {
    const standing = say("matchStands", { score, to: match.to });
    return { ...game, detail: `${standing} ${game.detail}` };
  }
  const name = seatName(seats[match.winner], seats);
  const outcome = match.winner === you ? "matchWon" : "matchLost";
  return {
    headline: you === null ? say("theyWon", { name }) : say(outcome),
    detail: `${say("matchScore", { score })} ${game.detail}`,
  };
}
