/** Sending a file as it is: only the server can tell how its text is encoded. */

import { inTab } from "../../lib/storage.js";
import { ApiError, request } from "../../net/api.js";
import { entropy } from "../../net/entropy.js";
import { say } from "./words.js";

/** @typedef {import("../../net/protocol.js").Listed} Found */
/** @typedef {{id: string, games: Found[], bytes: ArrayBuffer}} Upload */

const MAX_MEGABYTES = 2;
/** The tab's last file: its id, then a character for each byte. Its games would be too large. */
const STORAGE_KEY = "dvorik.upload";

/** @type {Upload | null} */
let last = null;

/**
 * It may wait its turn behind other files, so it has no time limit but the signal.
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @returns {Promise<Upload>}
 */
export async function upload(file, signal, id = entropy()) {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new ApiError(say("tooLarge", { limit: MAX_MEGABYTES }));
  const body = await file
    .arrayBuffer()
    .catch(() => Promise.reject(new ApiError(say("unreadable"))));
  const { games } = await request("POST", "imports", body, signal);
  const characters = Array.from(new Uint8Array(body), (byte) => String.fromCharCode(byte));
  inTab.set(STORAGE_KEY, id + characters.join(""));
  last = { id, games, bytes: body };
  return last;
}

/**
 * An earlier upload, if it was this tab's last. After a reload it is sent again, and so its errors
 * come in the reader's present language.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function reopen(id, signal) {
  if (last?.id === id) return last;
  const kept = inTab.get(STORAGE_KEY);
  if (!kept?.startsWith(id)) return null;
  const bytes = Uint8Array.from(kept.slice(id.length), (character) => character.charCodeAt(0));
  return upload(new Blob([bytes]), signal, id);
}
