/** The lessons and puzzles that I have done, which are kept with my guest. */

import { request } from "../net/api.js";
import { ensureGuest, guest, lookUpGuest } from "../net/guest.js";

/** @import { Game } from "../games/registry.js" */

/** @returns {Promise<(game: Game) => Set<string>>} What is done in each game. */
export async function fetchProgress() {
  const known = guest ?? (await lookUpGuest());
  /** @type {{done: Record<string, string[]>}} */
  const { done } = known ? await request("GET", "me/progress") : { done: {} };
  return ({ name }) => new Set(done[name]);
}

/**
 * Begin to record a lesson or a puzzle as done, making a guest if there is none.
 * @param {Game} game
 * @param {string} id
 * @returns {() => Promise<unknown>} Waits until it is recorded, and tries again if that has failed.
 */
export function recordDone({ name }, id) {
  const record = async () => {
    await ensureGuest();
    await request("PUT", `me/progress/${name}/${encodeURIComponent(id)}`);
    return true;
  };
  const first = record().catch(() => false);
  return async () => (await first) || record();
}
