import { DurakBoard } from "./board.js";
import { openHand } from "./open-hand.js";
import { seatDetail } from "./seat.js";
import { attackToBeat, cardOf } from "./view.js";
import { cardName, describeMove, say } from "./words.js";

/** @import { Ahead, GameModule, Scene } from "../contract.js" */
/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {Ahead} ahead
 */
function promptAhead(view, { options = [], chosen = [], automatic }) {
  const attack = attackToBeat(view);
  if (attack && automatic) return say("takingForYou", { card: cardName(attack, "object") });
  if (chosen.some(cardOf)) return say("willThrow");
  if (chosen.length > 0 || automatic) return say("willPass");
  return options.some(cardOf) ? say("mayThrow") : null;
}

/** @param {Scene<View>} scene */
function prompt({ view, legal, ahead }) {
  if (legal.length === 0) return ahead ? promptAhead(view, ahead) : null;
  if (view.table.length === 0) return say("promptLead");
  const playable = legal.some((move) => move === cardOf(move));
  const attack = attackToBeat(view);
  if (!attack) {
    const word = say(view.taking ? "done" : "bito");
    return say(playable ? "promptThrow" : "promptDone", { word });
  }
  const card = cardName(attack, "object");
  if (legal.some((move) => /^(transfer|show)/.test(move))) {
    return say(playable ? "promptTransfer" : "promptOnlyTransfer", { card });
  }
  return say(playable ? "promptBeat" : "promptTake", { card });
}

/** @type {GameModule<View>["sounds"]} */
function sounds({ last, view }) {
  if (last && cardOf(last.move)) return ["card"];
  if (view.table.length === 0) return ["sweep"];
  return last?.move === "take" ? ["knock"] : []; // Passes may come several in an instant.
}

/** A prompt or regular "take" or "done" would tell the table that I had nothing to play. */
const forcedPause = () => 800 + Math.random() * 1700;

/** @type {Record<string, string | undefined>} */
const ENDINGS = {
  durak: say("endDurak"),
  last_cards: say("endLastCards"),
  repetition: say("endRepetition"),
};

/** @type {GameModule<View>} */
export default {
  createBoard: (host) => new DurakBoard(host),
  seatDetail,
  describeMove,
  describeEnding({ reason, teams, badges }) {
    if (badges?.includes("epaulettes")) return say("endEpaulettes");
    return reason === "durak" && teams ? say("endTeams") : (ENDINGS[reason] ?? null);
  },
  prompt,
  sounds,
  forcedPause,
  givesWay: (move) => cardOf(move) === null,
  listsMoves: false,
  openHand,
};
