/** Reading a Durak view. Cards are written as on the wire: `9H`, `TS`. */

/**
 * @typedef {object} View
 * @property {string[] | null} hand
 * @property {number[]} hand_sizes
 * @property {number} pack_size
 * @property {string} trump
 * @property {string | null} trump_card
 * @property {[attack: string, cover: string | null][]} table
 * @property {number} attacker
 * @property {boolean} taking
 * @property {number} [defender] With three seats or more, like `passed`.
 * @property {number[]} [passed]
 */

export const RANKS = "6789TJQKA";
const DECK_SIZE = 36;
const ALTERNATING_SUITS = "SHCD";

/** @param {View} view */
export function defenderOf(view) {
  return view.defender ?? 1 - view.attacker;
}

/**
 * @param {View} view
 * @returns {string | undefined} The attack that the defender must answer now.
 */
export function attackToBeat(view) {
  return view.taking ? undefined : view.table.find(([, cover]) => !cover)?.[0];
}

/** @param {View} view */
export function cardsOnTable(view) {
  return view.table.flat().filter((card) => card !== null);
}

/** @param {View} view */
export function discardSize(view) {
  const held = view.hand_sizes.reduce((sum, size) => sum + size);
  return DECK_SIZE - held - view.pack_size - cardsOnTable(view).length;
}

/**
 * By rank, so that pairs lie together, with the trumps on the right.
 * @param {View} view
 */
export function sortedHand({ hand, trump }) {
  /** @param {string} card */
  const place = ([rank, suit]) =>
    (suit === trump ? DECK_SIZE : 0) + RANKS.indexOf(rank) * 4 + ALTERNATING_SUITS.indexOf(suit);
  return [...(hand ?? [])].sort((a, b) => place(a) - place(b));
}

/**
 * @param {string} move
 * @returns {string | null}
 */
export function cardOf(move) {
  return move === "take" || move === "done" ? null : move.slice(-2);
}

/**
 * My choice of throw-ins after a tap. A card comes or goes; the pass comes last, and gives way to
 * any card that is chosen after it.
 * @param {string[]} chosen
 * @param {string} move
 */
export function toggled(chosen, move) {
  if (chosen.includes(move)) return chosen.filter((each) => each !== move);
  return [...chosen.filter(cardOf), move];
}

/**
 * The table in the instant that a move is made, before anything follows from it.
 * @param {View} view
 * @param {{seat: number, move: string}} made
 * @returns {View}
 */
export function withMove(view, { seat, move }) {
  const card = cardOf(move);
  if (!card) return { ...view, taking: view.taking || move === "take" };
  const beaten = move === card && attackToBeat(view);
  return {
    ...view,
    hand: view.hand?.filter((held) => held !== card) ?? null,
    hand_sizes: view.hand_sizes.map((size, each) => (each === seat ? size - 1 : size)),
    table: beaten
      ? view.table.map(([attack, cover]) => [attack, attack === beaten ? card : cover])
      : [...view.table, [card, null]],
  };
}
