/** What a person is to be told of what has just happened. */

import { inCompany, seatName } from "../../features/table/players.js";
import { signed } from "../../features/table/result.js";
import { describeSharing } from "./second-devices.js";
import { describeForfeit } from "./status.js";
import { OFFER_WORDS, say } from "./words.js";

/** @import { Sound } from "../../features/sound/index.js" */
/** @import { GameModule } from "../../games/contract.js" */
/** @import { RoomEvent, State } from "../../net/protocol.js" */
/** @import { Status } from "./status.js" */

/** @typedef {{sound?: Sound, notice?: string, spoken?: string}} News `spoken` is for screen readers. */

/**
 * @param {State | null} before
 * @param {State} state
 * @param {Status} status
 * @param {GameModule<unknown>} module
 * @returns {News[]}
 */
export function newsOf(before, state, { headline, detail }, module) {
  const { seq, step, you, turn, result, events } = state;
  const fresh = seq === before?.seq ? [] : events;
  const news = fresh.flatMap((event) => ofEvent(event, state, module) || []);
  const myMove = turn === you && step !== before?.step && !state.ahead?.automatic;
  const concernsMe = result ? !before?.result : myMove;
  return concernsMe ? [...news, { spoken: `${headline}. ${detail}` }] : news;
}

/** @type {(event: RoomEvent, state: State, module: GameModule<unknown>) => News | false | undefined} */
function ofEvent(event, state, module) {
  const { seats, you, result, fair } = state;
  const name = "seat" in event ? seatName(seats[event.seat], seats) : "";
  const theirs = "seat" in event && event.seat !== you;
  switch (event.type) {
    case "started":
      return { sound: "start" };
    case "ended":
      return { sound: "end" };
    case "moved":
      return { spoken: say("moved", { name, move: module.describeMove(event.move) }) };
    case "offer_ended":
      return ofOffer(event, state);
    case "weakened":
      return { notice: say("weakened") };
    case "rematch_declined":
      return theirs && you !== null && { notice: say("rematchDeclined", { name }) };
    case "forfeited":
      return theirs && { notice: `${describeForfeit(event.reason, name)}. ${say("outOfGame")}` };
    case "rated": {
      const { rating, rating_change: change } = (you !== null && seats[you]) || {};
      if (rating == null || change == null) return;
      return { notice: say("ratingChanged", { rating, change: signed(change) }) };
    }
    case "seat":
      if (event.how === "shared" || event.how === "reclaimed")
        return theirs && { notice: describeSharing(event.how, name) };
      if (!theirs || result || state.origin === "one_device") return;
      if (event.how === "joined")
        return { notice: say(fair ? "joinedAndDealt" : "joined", { name }) };
      if (event.how === "stand_in") return { notice: say("standsIn", { name }) };
      return { spoken: say(event.how === "back" ? "isBack" : "isAway", { name }) };
  }
}

/** @type {(event: Extract<RoomEvent, {type: "offer_ended"}>, state: State) => News | false} */
function ofOffer({ kind, seat, how }, state) {
  if (how === "accepted") {
    if (kind === "takeback") return { [inCompany(state) ? "notice" : "spoken"]: say("takenBack") };
    return kind === "coach" && state.coach && { notice: say("coachAgreed") };
  }
  if (how === "withdrawn" && state.you !== null) return { notice: say("withdrawn") };
  const refusal = how === "declined" ? OFFER_WORDS[kind].declined : "lapsed";
  return seat === state.you && { notice: say(refusal) };
}
