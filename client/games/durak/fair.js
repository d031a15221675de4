/** Checking the deal. A drawn card is noted with its place in the pack, which no takeback changes. */

import { catalogue } from "../../lib/language.js";
import { ranksIn, readMove } from "./view.js";

/** @import { Below, SavedGame, Witness } from "../../features/fair/contract.js" */
/** @import { Played } from "../../net/protocol.js" */
/** @import { View } from "./view.js" */

/** @typedef {{hands: string[][], pack: string[], trump: string, attacker: number}} Deal */

/**
 * `left` is how many cards the pack held: just before the draw, or while the card was in play.
 * @typedef {{kind: "trump", suit: string, card: string | null}
 *   | {kind: "opened", seat: number}
 *   | {kind: "dealt", seat: number, cards: string[]}
 *   | {kind: "drawn", left: number, count: number, cards: string[]}
 *   | {kind: "inPlay", left: number, card: string}
 * } Sight
 */

const FULL_HAND = 6;

const say = catalogue({
  label: { en: "Deal check", ru: "Проверка раздачи" },
  subject: { en: "the cards", ru: "карты" },
  deal: { en: "the whole deal", ru: "вся раздача" },
});

/** @type {Witness<Sight, Deal>} */
export default {
  label: say("label"),
  subject: say("subject"),

  notice(state, before) {
    const { you, ply, last } = state;
    const view = /** @type {View} */ (state.view);
    const earlier = /** @type {View | undefined} */ (before?.view);
    /** @type {Sight[]} */
    const sights = [{ kind: "trump", suit: view.trump, card: view.trump_card }];
    if (ply === 0) sights.push({ kind: "opened", seat: view.attacker });
    if (you !== null && view.hand) {
      if (ply === 0) sights.push({ kind: "dealt", seat: you, cards: view.hand });
      if (last && earlier?.hand && view.pack_size < earlier.pack_size) {
        sights.push(drawn(you, earlier, last, view.hand));
      }
    }
    // This much holds even where states were missed, and for a spectator.
    for (const card of cardsIn(view)) {
      if (view.pack_size) sights.push({ kind: "inPlay", left: view.pack_size, card });
    }
    return sights;
  },

  nextOpener({ variants, result, view }) {
    const step = variants.includes("durak_defends")
      ? -1
      : Number(variants.includes("durak_skipped"));
    const scores = result?.scores ?? [];
    if (!step || scores.includes(0.5) || !scores.includes(0)) return null;
    const held = /** @type {View} */ (view).hand_sizes.map((n, seat) => (scores[seat] ? -1 : n));
    return (held.indexOf(Math.max(...held)) + step + held.length) % held.length;
  },

  compare(below, record, sights) {
    const [due, { position }] = [deal(below, record), record];
    /** @param {Deal} deal */
    const written = ({ hands, pack, trump, attacker }) =>
      JSON.stringify([hands.map(sorted), pack, trump, attacker]);
    return {
      recorded: written(position) === written(due),
      seen: sights.every((sight) => agrees(sight, due)),
      what: say("deal"),
    };
  },
};

/** @param {View} view */
function cardsIn({ hand, table }) {
  return [...(hand ?? []), ...table.flat()].filter((card) => card !== null);
}

/** @param {string[]} cards */
function sorted(cards) {
  return [...cards].sort().join();
}

/**
 * What I drew after the move that closed a round: attackers draw in turn, and the defender last.
 * @param {number} you
 * @param {View} before
 * @param {Played} last
 * @param {string[]} hand
 * @returns {Sight}
 */
function drawn(you, before, { seat: mover, move }, hand) {
  const { attacker, defender = 1 - attacker } = before;
  const held = [...before.hand_sizes];
  const played = readMove(move).cards;
  const table = [...before.table.flat().filter((card) => card !== null), ...played];
  held[mover] -= played.length;
  if (before.taking || move === "take") held[defender] += table.length;

  const clockwise = held.map((_, i) => (attacker + i) % held.length);
  const order = [...clockwise.filter((seat) => seat !== defender), defender];
  const wanted = (/** @type {number} */ seat) => Math.max(0, FULL_HAND - held[seat]);
  const ahead = order.slice(0, order.indexOf(you)).reduce((sum, seat) => sum + wanted(seat), 0);
  const cards = hand.filter((card) => !before.hand?.includes(card) && !table.includes(card));
  return { kind: "drawn", left: Math.max(0, before.pack_size - ahead), count: wanted(you), cards };
}

/**
 * @param {Sight} sight
 * @param {Deal} deal
 */
function agrees(sight, { hands, pack, trump, attacker }) {
  const rest = (/** @type {number} */ left) => pack.slice(pack.length - left);
  switch (sight.kind) {
    case "trump":
      return sight.suit === trump && (sight.card === null || sight.card === pack.at(-1));
    case "opened":
      return sight.seat === attacker;
    case "dealt":
      return sorted(sight.cards) === sorted(hands[sight.seat]);
    case "drawn":
      return sorted(sight.cards) === sorted(rest(sight.left).slice(0, sight.count));
    case "inPlay":
      return !rest(sight.left).includes(sight.card);
  }
}

/**
 * @param {Below} below
 * @param {SavedGame<Deal>} record
 * @returns {Deal}
 */
function deal(below, { players: { length: seats }, variants = [], fair }) {
  const ranks = [...ranksIn(Object.fromEntries(variants.map((name) => [name, true])))];
  const ordered = [..."SHDC"].flatMap((suit) => ranks.map((rank) => rank + suit));
  const deck = [...ordered];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  const trump = deck[Math.min(seats * FULL_HAND, deck.length - 1)][1];
  const hands = Array.from({ length: seats }, () => deck.splice(0, FULL_HAND));
  const pack = [...deck.slice(1), ...deck.slice(0, 1)];
  if (fair.opener !== undefined && variants.some((name) => name.startsWith("durak_"))) {
    return { hands, pack, trump, attacker: fair.opener };
  }
  const lowest = ordered.find((card) => card[1] === trump && !pack.includes(card));
  const attacker = lowest ? hands.findIndex((hand) => hand.includes(lowest)) : below(seats);
  return { hands, pack, trump, attacker };
}
