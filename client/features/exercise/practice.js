/** My puzzle ratings, my mistakes and my habits. */

import { ApiError, request } from "../../net/api.js";
import { ensureGuest, guest, lookUpGuest } from "../../net/guest.js";
import { toast } from "../../ui/toast.js";
import { say } from "./words.js";

/** @typedef {import("../../net/protocol.js").Worded<import("../../net/protocol.js").Practice>} Practice */

/** @returns {Promise<Record<string, Practice | undefined>>} By game. Nothing until I am a guest. */
export async function fetchPractice() {
  return (guest ?? (await lookUpGuest())) ? request("GET", "me/practice") : {};
}

/**
 * @param {string} path What follows `/api/me/`.
 * @param {boolean} solved
 * @returns {Promise<{rating?: number} | null>} It says so itself if the try could not be counted.
 */
export async function recordTry(path, solved) {
  try {
    await ensureGuest();
    return await request("POST", `me/${path}`, { solved });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(`${say("notCounted")} ${error.message}`);
    return null;
  }
}
