/** Choosing moves before my turn, which the server keeps and plays when it comes. */

import { preferences } from "../../features/preferences/index.js";
import { catalogue, language } from "../../lib/language.js";

/** @import { Ahead, GameModule } from "../../games/contract.js" */
/** @import { ClientMessage, State } from "../../net/protocol.js" */

const say = catalogue({
  lapsed: {
    en: "Too late to throw in. Still in your hand: {moves}",
    ru: "Подкинуть не вышло. У вас в руке: {moves}",
  },
});

/**
 * My choice as the board shows it: the latest that I made, even if the server has yet to hear.
 * @param {State} state
 * @param {ClientMessage[]} waiting
 * @returns {Ahead | undefined}
 */
export function aheadOf({ ahead }, waiting) {
  if (!ahead) return undefined;
  const { options = [], chosen = [], automatic } = ahead;
  const unsent = waiting.flatMap((each) => (each.type === "choose" ? [each.moves] : [])).at(-1);
  return {
    options,
    chosen: unsent?.filter((move) => options.includes(move)) ?? chosen,
    automatic,
    unconfirmed: unsent !== undefined,
    careful: preferences.confirmMoves,
  };
}

/**
 * @param {State | null} before
 * @param {State} state
 * @param {GameModule<unknown>} module
 * @returns {string | null} What to tell me, once, of chosen moves that will not be played.
 */
export function describeLapse(before, { ahead }, module) {
  const lapsed = ahead?.lapsed;
  if (!lapsed || JSON.stringify(lapsed) === JSON.stringify(before?.ahead?.lapsed)) return null;
  const moves = new Intl.ListFormat(language).format(lapsed.moves.map(module.describeMove));
  return say("lapsed", { moves });
}
