/** Opening a room, with options that are remembered by game and by who the opponent is. */

import { navigate } from "../../lib/history.js";
import { onDevice } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";

/** @import { DaysPerMove, GameInfo, Level, RoomOptions, TimeControl, VariantInfo } from "../../net/protocol.js" */

/**
 * @typedef {object} Options
 * @property {number} seats
 * @property {string[]} variants
 * @property {number} [match_to]
 * @property {TimeControl | DaysPerMove} [clock]
 */
/** @typedef {"friend" | "computer"} Opponent */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "master"];
/** @type {DaysPerMove[]} */
export const DAYS = [{ days: 1 }, { days: 3 }, { days: 7 }, { days: 14 }, { days: null }];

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
  const match_to = recall("match_to", game.match_lengths);
  const days = opponent === "friend" ? recall("clock", DAYS) : undefined;
  const clock = days ?? readClock(kept("clock") ?? "");
  return { seats, variants: playable(chosen, seats), match_to, clock };
}

/** @type {(kept: string) => TimeControl | undefined} */
function readClock(kept) {
  const [, seconds, increment] = kept.match(/"seconds":(\d+),"increment":(\d+)/) ?? [];
  const [, perMove] = kept.match(/"per_move":(\d+)/) ?? [];
  if (perMove) return { per_move: Number(perMove) };
  return seconds ? { seconds: Number(seconds), increment: Number(increment) } : undefined;
}

/** @type {(one: VariantInfo, other: VariantInfo) => boolean} */
const clash = (one, other) =>
  one.excludes.includes(other.name) || other.excludes.includes(one.name);

/** @type {(chosen: VariantInfo[], seats: number) => string[]} Of two that clash, the first stays. */
export function playable(chosen, seats) {
  const unfit = chosen.find(
    (variant, index) =>
      !variant.seats.includes(seats) ||
      chosen.slice(0, index).some((earlier) => clash(earlier, variant)) ||
      variant.needs.some((needed) => !chosen.some(({ name }) => name === needed)),
  );
  const rest = chosen.filter((variant) => variant !== unfit);
  return unfit ? playable(rest, seats) : chosen.map(({ name }) => name);
}

/** @param {RoomOptions} options */
export async function openRoom(options) {
  await ensureGuest();
  navigate(`/r/${(await api.createRoom(options)).code}`);
}
