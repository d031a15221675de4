/** A game's puzzles, and which of them comes next for me. */

/** @import { Game } from "../../games/registry.js" */

/** @typedef {import("../../net/protocol.js").Puzzle & {number: number, rating: number}} Puzzle */

/**
 * @typedef {object} Collection
 * @property {Game} game
 * @property {Puzzle[]} puzzles
 * @property {Puzzle | undefined} daily
 * @property {Set<string>} solved
 * @property {Set<string>} tried Those that no longer count towards my rating.
 * @property {number | undefined} rating Mine.
 */

export const HARDEST = 5;
/** How far from my rating, either way, I may be given a puzzle while nearer ones are left. */
const SPREAD = 200;

/** @type {(puzzles: Puzzle[], theme: string | null) => Puzzle[]} */
export function matching(puzzles, theme) {
  return puzzles.filter((puzzle) => !theme || puzzle.theme === theme);
}

/**
 * One near my rating that I have not met; failing that, one that I have not solved.
 * @param {Collection} collection
 * @param {string | null} theme
 * @param {Puzzle} [present]
 */
export function nextFor({ puzzles, solved, tried, rating }, theme, present, luck = Math.random) {
  const open = matching(puzzles, theme).filter((each) => each !== present && !solved.has(each.id));
  const fresh = open.filter(({ id }) => !tried.has(id));
  const choices = fresh.length > 0 ? fresh : open;
  const aim = rating === undefined ? 0 : rating + SPREAD * (2 * luck() - 1);
  const nearest = Math.min(...choices.map((each) => Math.abs(each.rating - aim)));
  const near = choices.filter((each) => Math.abs(each.rating - aim) === nearest);
  return near.at(Math.floor(luck() * near.length));
}

/**
 * The theme travels in the address, so that "next" keeps to it.
 * @param {Game} game
 * @param {string | null} theme
 * @param {Puzzle} [puzzle] Without one, the address of the overview.
 */
export function addressOf({ name }, theme, puzzle) {
  const query = new URLSearchParams({
    ...(name !== "shashki" && { game: name }),
    ...(theme && { theme }),
  });
  return `/puzzles${puzzle ? `/${puzzle.id}` : ""}${`${query}` && `?${query}`}`;
}
