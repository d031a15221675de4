/** Who I am. Looking around needs no guest; one is made the first time that I want a seat. */

import { onDevice } from "../lib/storage.js";
import { pause } from "../lib/time.js";
import { ApiError, api } from "./api.js";
import { entropy } from "./entropy.js";
import { say } from "./words.js";

/** @import { Guest } from "./protocol.js" */

const CLAIM_KEY = "dvorik.creating-guest";
const CLAIM_LASTS_MS = 10_000;
const CLAIM_SETTLES_MS = 80;

/** Fires `change` when a guest is found, made or renamed, and `rename` for the last alone. */
export const guestEvents = new EventTarget();

/** @type {Guest | null} */
export let guest = null;

/** @param {{guest: Guest | null}} answer */
function remember(answer) {
  guest = answer.guest;
  guestEvents.dispatchEvent(new Event("change"));
  return guest;
}

/** @returns {Promise<Guest | null>} Whoever this browser's cookie names now. */
export async function lookUpGuest() {
  return remember(await api.me());
}

/** For the header, on any page. A slow answer must not undo what a page has learned since. */
export async function recogniseGuest() {
  const answer = await api.me();
  if (!guest) remember(answer);
}

/** @returns {Promise<Guest>} */
export async function ensureGuest() {
  return (await lookUpGuest()) ?? inOneTabOnly(async () => (await lookUpGuest()) ?? createGuest());
}

/** @param {string} name */
export async function renameGuest(name) {
  await ensureGuest();
  remember(await api.rename(name));
  guestEvents.dispatchEvent(new Event("rename"));
}

async function createGuest() {
  await api.createGuest();
  const created = await lookUpGuest();
  if (!created) throw new ApiError(say("cookiesBlocked"), 401);
  return created;
}

/**
 * A second tab's cookie would replace the first's, and orphan its seat. Web Locks are missing on
 * plain HTTP, so a tab writes a claim, lets any rival write too, and goes on if its own survived.
 * @param {() => Promise<Guest>} task
 */
async function inOneTabOnly(task) {
  const claimed = () => {
    const since = Number.parseInt(onDevice.get(CLAIM_KEY) ?? "0", 10);
    return Math.abs(Date.now() - since) < CLAIM_LASTS_MS;
  };
  for (;;) {
    const mine = `${Date.now()} ${entropy()}`;
    if (!claimed()) onDevice.set(CLAIM_KEY, mine);
    await pause(CLAIM_SETTLES_MS);
    if (onDevice.get(CLAIM_KEY) === mine) break;
  }
  try {
    return await task();
  } finally {
    onDevice.remove(CLAIM_KEY);
  }
}
