/** Which moves decided a game, and what each did to its maker's prospects. */

/** @import { Note, Performance } from "../../net/protocol.js" */

const MOMENTS = 3;
/** The chances from which a side counts as ahead. */
const AHEAD = 0.62;

/** @type {(notes: Note[], performances: Performance[]) => number[]} The costliest, in order of play. */
export function decidingMoments(notes, performances) {
  const plies = performances.flatMap(({ turning_points }) => turning_points);
  const costliest = plies.sort((one, other) => notes[other].loss - notes[one].loss);
  return costliest.slice(0, MOMENTS).sort((one, other) => one - other);
}

/** @param {Pick<Note, "chances" | "loss">} note */
export function swingOf({ chances, loss }) {
  const [before, after] = [chances, chances - loss].map(
    (each) => Number(each >= AHEAD) - Number(each <= 1 - AHEAD),
  );
  if (before > 0)
    return /** @type {const} */ (["aheadToBehind", "aheadToLevel", "stillAhead"])[after + 1];
  if (before < 0) return "furtherBehind";
  return after < 0 ? "levelToBehind" : "missedChance";
}
