/** Something that is fetched once, so that a page can open or fail at once, and is then kept fresh. */

import { ApiError, request } from "./api.js";
import { subscribe } from "./live.js";

const NOT_MINE = [401, 404];

/**
 * @template Data
 * @param {string} path What follows `/api/`.
 * @param {string} topic The same data.
 * @param {{signal: AbortSignal, redraw: () => void}} page
 * @returns {Promise<{data: Data | null, heardAt: number, refresh: () => Promise<void>}>} `data` is
 *   null if it is not there, or no longer mine to see.
 */
export async function follow(path, topic, { signal, redraw }) {
  /** @param {Data | null} data */
  function hear(data) {
    Object.assign(following, { data, heardAt: Date.now() });
    redraw();
  }
  /** After a change of my own, which must show even if the socket is down. */
  async function refresh() {
    const before = following.data;
    const data = await request("GET", path).catch((error) => {
      if (!(error instanceof ApiError && NOT_MINE.includes(error.status))) throw error;
      return null;
    });
    if (following.data === before) hear(data);
  }
  const following = { data: /** @type {Data | null} */ (null), heardAt: 0, refresh };
  await refresh();
  if (following.data) subscribe(topic, hear, signal, { shared: true });
  return following;
}
