/** Sending a file as it is: only the server can tell how its text is encoded. */

import { language } from "../../lib/language.js";
import { ApiError } from "../../net/api.js";
import { say as sayOfNetwork } from "../../net/words.js";
import { say } from "./words.js";

/** @import { Result } from "../../net/protocol.js" */

/**
 * @typedef {object} Found
 * @property {Record<string, string>} tags
 * @property {{game: string, players: string[], result: Result | null} | null} record
 * @property {string | null} error
 * @property {string | null} note
 */

const MAX_MEGABYTES = 2;

/**
 * It may wait its turn behind other files, so it has no time limit but the signal.
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @returns {Promise<Found[]>}
 */
export async function upload(file, signal) {
  /** @type {(message: string) => never} */
  const fail = (message) => {
    throw new ApiError(message);
  };
  if (file.size > MAX_MEGABYTES * 2 ** 20) fail(say("tooLarge", { limit: MAX_MEGABYTES }));
  const body = await file.arrayBuffer().catch(() => fail(say("unreadable")));
  const headers = { "Accept-Language": language };
  const answer = await fetch("/api/imports", { method: "POST", headers, body, signal })
    .then((response) => response.json())
    .catch(() => fail(sayOfNetwork("unreachable")));
  return answer.games ?? fail(answer.error?.message ?? sayOfNetwork("unreachable"));
}
