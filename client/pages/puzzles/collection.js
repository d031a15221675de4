/** The puzzles, and finding one's way among them. */

import { request } from "../../net/api.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */

export const THEMES = /** @type {const} */ ([
  "shot",
  "breakthrough",
  "crowning",
  "turkish_strike",
  "backward_capture",
  "king_trap",
  "quiet_move",
]);
export const HARDEST = 5;

/**
 * Its `number` is its place in the collection, from 1.
 * @typedef {import("../../net/protocol.js").Puzzle & {position: string, number: number}} Puzzle
 */

/**
 * @typedef {object} Collection
 * @property {Game} game
 * @property {Puzzle[]} puzzles
 * @property {Puzzle | undefined} daily
 * @property {Set<string>} solved
 */

/**
 * @param {Game} game
 * @returns {Promise<Pick<Collection, "puzzles" | "daily">>}
 */
export async function fetchPuzzles({ name }) {
  /** @type {{puzzles: Omit<Puzzle, "number">[], daily: string | null}} */
  const answer = await request("GET", `puzzles/${name}`);
  const puzzles = answer.puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  return { puzzles, daily: puzzles.find(({ id }) => id === answer.daily) };
}

/**
 * @param {Puzzle[]} puzzles
 * @param {URLSearchParams} filter With `theme`, `difficulty`, both or neither.
 */
export function matching(puzzles, filter) {
  const [theme, difficulty] = [filter.get("theme"), Number(filter.get("difficulty"))];
  return puzzles.filter(
    (puzzle) =>
      (!theme || puzzle.theme === theme) && (!difficulty || puzzle.difficulty === difficulty),
  );
}

/**
 * @param {Collection} collection
 * @param {URLSearchParams} filter
 * @param {number} [after] A puzzle's number. The search goes round from there.
 */
export function nextUnsolved({ puzzles, solved }, filter, after = 0) {
  const unsolved = matching(puzzles, filter).filter(({ id }) => !solved.has(id));
  return unsolved.find(({ number }) => number > after) ?? unsolved.at(0);
}

/**
 * The filter travels in the address, so that "next" keeps to it.
 * @param {Puzzle | undefined} puzzle Without one, the address of the list.
 * @param {URLSearchParams} filter
 */
export function addressOf(puzzle, filter) {
  return `/puzzles${puzzle ? `/${puzzle.id}` : ""}${`${filter}` && `?${filter}`}`;
}

/** @param {Puzzle} puzzle */
export function whoMoves({ position }) {
  return say(position.startsWith("B") ? "blackMoves" : "whiteMoves");
}
