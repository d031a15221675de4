/** Telling a person what has just changed, by sound and to a screen reader. */

import { playSound } from "../../sound/index.js";
import { signed } from "../../table/plate.js";
import { seatName } from "../../table/players.js";
import { announce, toast } from "../../ui/toast.js";
import { describeForfeit } from "./status.js";
import { OFFER_WORDS, say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { State } from "../../net/protocol.js" */
/** @import { Status } from "./status.js" */

/**
 * @param {State | null} before
 * @param {State} state
 * @param {Status} status
 * @param {GameModule<unknown>} module
 */
export function tellNews(before, state, { headline, detail }, module) {
  const { step, ply, last, seats, you, turn, result, number } = state;
  if (before?.number === number) {
    if (last && ply > before.ply) {
      const move = module.describeMove(last.move);
      announce(say("moved", { name: seatName(seats[last.seat], seats), move }));
    }
    if (result && !before.result) playSound("end");
    tellOfOffers(before, state);
    tellOfSeats(before, state);
    tellOfRating(before, state);
    if (state.weakened && !before.weakened) toast(say("weakened"));
  } else if (!result && ply === 0) {
    playSound("start");
  }
  const news = result ? !before?.result : turn === you && step !== before?.step;
  if (news) announce(`${headline}. ${detail}`);
}

/**
 * @param {State} before
 * @param {State} state
 */
function tellOfOffers(before, { ply, offer, offer_ended: ended, result, you, coach }) {
  if (ply < before.ply) (before.offer ? toast : announce)(say("takenBack"));
  else if (!before.offer || offer || result || you === null) return;
  else if (before.offer.kind === "coach" && coach) toast(say("coachAgreed"));
  else if (ended === "withdrawn") toast(say("withdrawn"));
  else if (before.offer.seat === you) {
    toast(say(ended === "declined" ? OFFER_WORDS[before.offer.kind].declined : "lapsed"));
  }
}

/**
 * @param {State} before
 * @param {State} state
 */
function tellOfRating(before, { seats, you }) {
  if (you === null || before.seats[you].rating_change !== undefined) return;
  const { rating, rating_change: change } = seats[you];
  if (rating === undefined || change === undefined) return;
  toast(say("ratingChanged", { rating, change: signed(change) }));
}

/**
 * @param {State} before
 * @param {State} state
 */
function tellOfSeats(before, { seats, you, result, fair }) {
  seats.forEach((seat, index) => {
    const was = before.seats[index];
    const name = seatName(seat, seats);
    if (index === you) return;
    if (result) {
      const asked = you !== null && before.seats[you].rematch && !seats[you].rematch;
      if (asked && seat.declined_rematch) toast(say("rematchDeclined", { name }));
    } else if (was.kind !== seat.kind) toast(say(fair ? "joinedAndDealt" : "joined", { name }));
    else if (seat.resigned && !was.resigned) {
      toast(`${describeForfeit(seat.forfeit, name)}. ${say("outOfGame")}`);
    } else if (seat.stand_in && !was.stand_in) toast(say("standsIn", { name }));
    else if (seat.online !== was.online) announce(say(seat.online ? "isBack" : "isAway", { name }));
  });
}
