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
 * @property {string[]} [shown] The trumps that have transferred by being shown.
 * @property {boolean} [teams]
 * @property {boolean} [pack_24]
 * @property {boolean} [pack_52]
 */

const RANKS = "23456789TJQKA";
const ALTERNATING_SUITS = "SHCD";

/** @param {{pack_24?: boolean, pack_52?: boolean}} rules From the lowest. */
export function ranksIn({ pack_24, pack_52 }) {
  return RANKS.slice(RANKS.indexOf(pack_24 ? "9" : pack_52 ? "2" : "6"));
}

/** @param {View} view */
export function defenderOf(view) {
  return view.defender ?? 1 - view.attacker;
}

/**
 * @param {View} view
 * @returns {string | undefined} The attack that the defender must answer now.
 */
export function attackToBeat(view) {
  return attacksToBeat(view)[0];
}

/** @param {View} view */
export function attacksToBeat(view) {
  return view.taking ? [] : view.table.flatMap(([attack, cover]) => (cover ? [] : [attack]));
}

/** @param {View} view */
export function cardsOnTable(view) {
  return view.table.flat().filter((card) => card !== null);
}

/** @param {View} view */
export function discardSize(view) {
  const held = view.hand_sizes.reduce((sum, size) => sum + size);
  return 4 * ranksIn(view).length - held - view.pack_size - cardsOnTable(view).length;
}

/**
 * By rank, so that pairs lie together, with the trumps on the right.
 * @param {View} view
 */
export function sortedHand({ hand, trump }) {
  /** @param {string} card */
  const place = ([rank, suit]) =>
    (suit === trump ? 4 * RANKS.length : 0) +
    RANKS.indexOf(rank) * 4 +
    ALTERNATING_SUITS.indexOf(suit);
  return [...(hand ?? [])].sort((a, b) => place(a) - place(b));
}

/**
 * @param {string} move
 * @returns {{kind: string, cards: string[], attack?: string}} `kind` is `play`, or the move's word.
 */
export function readMove(move) {
  const [first, ...rest] = move.split(" ");
  if (first.length > 2) return { kind: first, cards: rest };
  if (rest[0] === "on") return { kind: "play", cards: [first], attack: rest[1] };
  return { kind: "play", cards: [first, ...rest] };
}

/**
 * @param {string} move
 * @returns {string | null} The card that it uses, or the last of several.
 */
export function cardOf(move) {
  return readMove(move).cards.at(-1) ?? null;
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
  const { kind, cards, attack: aim } = readMove(move);
  if (kind === "show") return view;
  if (cards.length === 0) return { ...view, taking: view.taking || kind === "take" };
  const beaten = kind === "play" && (aim ?? attackToBeat(view));
  return {
    ...view,
    hand: view.hand?.filter((held) => !cards.includes(held)) ?? null,
    hand_sizes: view.hand_sizes.map((size, each) => (each === seat ? size - cards.length : size)),
    table: beaten
      ? view.table.map(([attack, cover]) => [attack, attack === beaten ? cards[0] : cover])
      : [...view.table, ...cards.map((card) => /** @type {[string, null]} */ ([card, null]))],
  };
}
