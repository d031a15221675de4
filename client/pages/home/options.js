/** The choices that shape a new room. They are remembered by game, and by who the opponent is. */

import { clockName } from "../../features/table/terms.js";
import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { choice } from "../../ui/controls.js";
import { say } from "./words.js";

/** @import { GameInfo, TimeControl, VariantInfo } from "../../net/protocol.js" */

/** @typedef {{seats: number, variants: string[], match_to?: number, clock?: TimeControl}} Options */
/** @typedef {"friend" | "computer"} Opponent */

const CLOCKS = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 10 },
  { seconds: 1800, increment: 20 },
];

/** @type {(game: GameInfo, opponent: Opponent, field: string) => string} */
const storageKey = ({ name }, opponent, field) =>
  `dvorik.${name}.${opponent}.${field === "match_to" ? "match" : field}`;

/** @type {(game: GameInfo, opponent: Opponent, options: Options) => void} */
export function rememberOptions(game, opponent, options) {
  for (const [field, value] of Object.entries(options)) {
    onDevice.set(storageKey(game, opponent, field), JSON.stringify({ [field]: value }));
  }
}

/** @type {(game: GameInfo, opponent: Opponent) => Options} Only what is still on offer. */
export function recallOptions(game, opponent) {
  const kept = (/** @type {string} */ field) => onDevice.get(storageKey(game, opponent, field));
  /** @type {<Value>(field: string, offered: Value[]) => Value | undefined} */
  const recall = (field, offered) =>
    offered.find((value) => kept(field) === JSON.stringify({ [field]: value }));
  const seats = recall("seats", game.seats) ?? game.seats[0];
  const chosen = game.variants.filter(({ name }) => kept("variants")?.includes(`"${name}"`));
  const [match_to, clock] = [recall("match_to", game.match_lengths), recall("clock", CLOCKS)];
  return { seats, variants: playable(chosen, seats), match_to, clock };
}

/** @type {(one: VariantInfo, other: VariantInfo) => boolean} */
const clash = (one, other) =>
  one.excludes.includes(other.name) || other.excludes.includes(one.name);

/** @type {(chosen: VariantInfo[], seats: number) => string[]} Of two that clash, the first stays. */
function playable(chosen, seats) {
  const unfit = chosen.find(
    (variant, index) =>
      !variant.seats.includes(seats) ||
      chosen.slice(0, index).some((earlier) => clash(earlier, variant)) ||
      variant.needs.some((needed) => !chosen.some(({ name }) => name === needed)),
  );
  const rest = chosen.filter((variant) => variant !== unfit);
  return unfit ? playable(rest, seats) : chosen.map(({ name }) => name);
}

/**
 * The latest choice stands, and brings what it needs. Earlier ones that rule it out give way.
 * @param {GameInfo} game
 * @param {Options} options
 * @param {{seats?: number, add?: string, drop?: string}} change
 * @returns {Options}
 */
export function changeRules(game, options, { seats = options.seats, add, drop }) {
  /** @type {(names: (string | undefined)[]) => VariantInfo[]} */
  const named = (names) => game.variants.filter(({ name }) => names.includes(name));
  /** @type {(variant: VariantInfo) => VariantInfo[]} */
  const withNeeds = (variant) => [variant, ...named(variant.needs).flatMap(withNeeds)];
  const added = named([add]).flatMap(withNeeds);
  const earlier = named(options.variants).filter(({ name }) => name !== drop);
  const fits = (/** @type {number} */ count) => added.every((each) => each.seats.includes(count));
  const count = [seats, ...game.seats].find(fits) ?? seats;
  return {
    ...options,
    seats: count,
    variants: playable([...new Set([...added, ...earlier])], count),
  };
}

/**
 * @param {GameInfo} game
 * @param {Options} options Changed as the person chooses.
 */
export function optionFields(game, options) {
  /** @param {Parameters<typeof changeRules>[2]} change */
  const apply = (change) => Object.assign(options, changeRules(game, options, change));
  const counts = game.seats.map((value) => ({ value, label: `${value}` }));
  const lengths = [undefined, ...game.match_lengths].map((to) => ({
    value: to,
    label: to ? say("upTo", { to }) : say("singleGame"),
  }));
  const clocks = [undefined, ...CLOCKS].map((value) => ({
    value,
    label: value ? clockName(value) : say("untimed"),
  }));
  const variants = game.variants.map(({ name, title, sentence }, index) => {
    // A game that has a name for its plain rules sets that against its first variant.
    const plain = index === 0 && game.plain_rules;
    const labels = plain ? [plain, title] : [say("no"), say("yes")];
    const answers = labels.map((label, on) => ({ value: on > 0, label }));
    const choose = (/** @type {boolean} */ on) => apply(on ? { add: name } : { drop: name });
    const field = choice(
      plain ? say("rules") : title,
      answers,
      options.variants.includes(name),
      choose,
    );
    return [field, !plain && h("p.ui-hint.home-small", sentence)];
  });
  return [
    counts.length > 1 && choice(say("players"), counts, options.seats, (seats) => apply({ seats })),
    variants,
    lengths.length > 1 &&
      choice(say("length"), lengths, options.match_to, (to) => (options.match_to = to)),
    choice(say("clock"), clocks, options.clock, (clock) => (options.clock = clock)),
  ];
}
