/** The lessons and puzzles that I have done. Each is kept on this device until my guest has it. */

import { onDevice } from "../../lib/storage.js";
import { ApiError, request } from "../../net/api.js";
import { ensureGuest, guest, lookUpGuest } from "../../net/guest.js";
import { toast } from "../../ui/toast.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */

/** With "game/id" after it, a key for each, so that two tabs never overwrite one another. */
const UNSENT = "dvorik.unsent-progress/";
const RETRY_MS = 15_000;

/** @type {Promise<unknown>} */
let sending = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

addEventListener("online", () => send());

/** @returns {Promise<(game: Game) => {done: Set<string>, assigned: Set<string>}>} By game. */
export async function fetchProgress() {
  const waiting = unsent().map((path) => path.split("/"));
  const known = guest ?? (await lookUpGuest());
  /** @type {import("../../net/protocol.js").Progress} */
  const { done, assigned } = known
    ? await request("GET", "me/progress")
    : { done: {}, assigned: {} };
  send();
  return ({ name }) => {
    const here = waiting.filter(([game]) => game === name).map(([, id]) => id);
    return { done: new Set([...(done[name] ?? []), ...here]), assigned: new Set(assigned[name]) };
  };
}

/**
 * Record a lesson or a puzzle as done, making a guest if there is none.
 * @param {Game} game
 * @param {string} id
 */
export async function recordDone({ name }, id) {
  onDevice.set(`${UNSENT}${name}/${id}`, "");
  const failure = await send();
  if (failure) toast(failure.transient ? say("keptHere") : `${say("notSaved")} ${failure.message}`);
}

function unsent() {
  const keys = onDevice.keys().filter((key) => key.startsWith(UNSENT));
  return keys.map((key) => key.slice(UNSENT.length));
}

/** @returns {Promise<ApiError | null>} Why something is still unsent. Runs never overlap. */
function send() {
  const run = sending.then(sendAll);
  sending = run;
  return run;
}

async function sendAll() {
  clearTimeout(retry);
  try {
    if (unsent().length > 0) await ensureGuest();
    for (const path of unsent()) {
      await request("PUT", `me/progress/${path}`).catch((error) => {
        // The server has no such lesson any more, so there is nothing to record.
        if (error.status !== 404) throw error;
      });
      onDevice.remove(UNSENT + path);
    }
    return null;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.transient) retry = setTimeout(send, RETRY_MS);
    return error;
  }
}
