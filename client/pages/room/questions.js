/** What the table asks of me: an offer, a friend at the door, a rematch, an absence. One at a time. */

import { isHost } from "./seating.js";
import { asSecondDevice } from "./second-devices.js";
import { seekerQuestion } from "./seeker.js";
import { OFFER_WORDS, say } from "./words.js";

/** @import { ClientMessage, Seat, State } from "../../net/protocol.js" */

/** @typedef {[label: string, act: () => unknown]} Reply */
/** @typedef {{text: string, no: Reply, yes: Reply}} Question */

/**
 * @typedef {object} Acts What a reply may do.
 * @property {(message: ClientMessage) => unknown} ask
 * @property {() => unknown} askForRematch
 * @property {(seat: number) => unknown} waitFor
 * @property {(seat: number) => unknown} decideAbout
 */

/**
 * @param {State} state
 * @param {number | undefined} absent A seat whose grace is over, and that I have yet to answer for.
 * @param {Acts} acts
 * @returns {Question | null}
 */
export function questionFor(state, absent, { ask, askForRematch, waitFor, decideAbout }) {
  const { offer, you, seats, knocks, match, clock } = state;
  if (you === null) return null;
  const second = asSecondDevice(state);
  const mayDecide = !second || second.stage === "confirmed";
  if (mayDecide && offer?.awaiting.includes(you)) {
    const { kind, seat } = offer;
    return {
      text: say(OFFER_WORDS[kind].question, { name: seats[seat].name }),
      no: [say("decline"), () => ask({ type: "answer", kind, accept: false })],
      yes: [say("accept"), () => ask({ type: "answer", kind, accept: true })],
    };
  }
  const knock = !second && isHost(state) && knocks.find(({ dismissed }) => !dismissed);
  if (knock) {
    return {
      text: say("arrived", { name: knock.name }),
      no: [say("notNow"), () => ask({ type: "dismiss", guest: knock.guest })],
      yes: [say("play"), () => ask({ type: "admit", guest: knock.guest })],
    };
  }
  const seeker = seekerQuestion(state);
  if (seeker) return seeker;
  const asker = rematchAsker(state);
  if (asker && !seats[you].declined_rematch) {
    return {
      text: say(match?.winner === null ? "wantsNextGame" : "wantsRematch", { name: asker.name }),
      no: [say("notNow"), () => ask({ type: "decline_rematch" })],
      yes: [say("accept"), askForRematch],
    };
  }
  // With no clock there is no hurry, and no question.
  if (!mayDecide || absent === undefined || !clock) return null;
  return {
    text: say("stillAway", { name: seats[absent].name }),
    no: [say("wait"), () => waitFor(absent)],
    yes: [say("decide"), () => decideAbout(absent)],
  };
}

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
