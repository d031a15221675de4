/** Telling a person what has just happened, by sound, by a notice and to a screen reader. */

import { playSound } from "../../features/sound/index.js";
import { signed } from "../../features/table/plate.js";
import { inCompany, seatName } from "../../features/table/players.js";
import { announce, toast } from "../../ui/toast.js";
import { describeForfeit } from "./status.js";
import { OFFER_WORDS, say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { RoomEvent, State } from "../../net/protocol.js" */
/** @import { Status } from "./status.js" */

/**
 * @param {State | null} before
 * @param {State} state
 * @param {Status} status
 * @param {GameModule<unknown>} module
 */
export function tellNews(before, state, { headline, detail }, module) {
  const { seq, step, you, turn, result, events } = state;
  if (seq !== before?.seq) for (const event of events) tell(event, state, module);
  const news = result ? !before?.result : turn === you && step !== before?.step;
  if (news) announce(`${headline}. ${detail}`);
}

/**
 * @param {RoomEvent} event
 * @param {State} state
 * @param {GameModule<unknown>} module
 */
function tell(event, state, module) {
  const { seats, you, result, fair } = state;
  const name = "seat" in event ? seatName(seats[event.seat], seats) : "";
  const theirs = "seat" in event && event.seat !== you;
  switch (event.type) {
    case "started":
      return playSound("start");
    case "ended":
      return playSound("end");
    case "moved":
      return announce(say("moved", { name, move: module.describeMove(event.move) }));
    case "offer_ended":
      return tellOfOffer(event, state);
    case "weakened":
      return toast(say("weakened"));
    case "rematch_declined":
      return theirs && you !== null && toast(say("rematchDeclined", { name }));
    case "forfeited":
      return theirs && toast(`${describeForfeit(event.reason, name)}. ${say("outOfGame")}`);
    case "rated": {
      const { rating, rating_change: change } = (you !== null && seats[you]) || {};
      if (rating == null || change == null) return;
      return toast(say("ratingChanged", { rating, change: signed(change) }));
    }
    case "seat":
      if (!theirs || result) return;
      if (event.how === "joined") return toast(say(fair ? "joinedAndDealt" : "joined", { name }));
      if (event.how === "stand_in") return toast(say("standsIn", { name }));
      return announce(say(event.how === "back" ? "isBack" : "isAway", { name }));
  }
}

/**
 * @param {Extract<RoomEvent, {type: "offer_ended"}>} event
 * @param {State} state
 */
function tellOfOffer({ kind, seat, how }, state) {
  if (how === "accepted") {
    if (kind === "takeback") (inCompany(state) ? toast : announce)(say("takenBack"));
    if (kind === "coach" && state.coach) toast(say("coachAgreed"));
  } else if (how === "withdrawn" && state.you !== null) toast(say("withdrawn"));
  else if (seat === state.you)
    toast(say(how === "declined" ? OFFER_WORDS[kind].declined : "lapsed"));
}
