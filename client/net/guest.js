/** Who I am. Looking around needs no guest; one is made the first time that I want a seat. */

import { onDevice } from "../lib/storage.js";
import { pause } from "../lib/time.js";
import { ApiError, api, apiEvents, nullIfTransient } from "./api.js";
import { entropy } from "./entropy.js";
import { say } from "./words.js";

/** @import { Guest } from "./protocol.js" */

const CLAIM_KEY = "dvorik.creating-guest";
const CLAIM_LASTS_MS = 10_000;
const CLAIM_SETTLES_MS = 80;

/** Fires `change` when a guest is found, lost, made or renamed, and `rename` for the last alone. */
export const guestEvents = new EventTarget();

/** @type {Guest | null} */
export let guest = null;

/** Whether this browser was a guest, and has been told that it no longer is. */
export let signedOut = false;

/** @type {() => Promise<void>} */
let offerFreshStart = async () => {};

export class CookiesBlockedError extends ApiError {
  constructor() {
    super(say("cookiesBlocked"), 401);
  }
}

apiEvents.addEventListener("unauthorized", () => lookUpGuest().catch(nullIfTransient));

/** @param {{guest: Guest | null, signed_out?: boolean}} answer */
function remember(answer) {
  // Another tab may have deleted the guest, and the cookie with them.
  signedOut = !answer.guest && Boolean(answer.signed_out || guest || signedOut);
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

export function noteSignedOut() {
  remember({ guest: null, signed_out: true });
}

/** For the page on which the guest has just deleted themselves, which is no surprise to them. */
export function forgetGuest() {
  guest = null;
  signedOut = false;
  remember({ guest: null });
}

/** @param {() => Promise<void>} offer Asks a person who is signed out whether to `startAfresh`. */
export function whenSignedOut(offer) {
  offerFreshStart = offer;
}

/** @returns {Promise<Guest>} A device that was signed out becomes a new guest only by consent. */
export async function ensureGuest() {
  const known = await lookUpGuest();
  if (!signedOut) return known ?? startAfresh();
  await offerFreshStart();
  if (!guest) throw new ApiError(say("signedOut"), 401);
  return guest;
}

/** @returns {Promise<Guest>} */
export function startAfresh() {
  return inOneTabOnly(async () => (await lookUpGuest()) ?? adopt(api.createGuest()));
}

/** @param {Promise<unknown>} signingIn A request whose answer sets the cookie. */
export async function adopt(signingIn) {
  await signingIn;
  const adopted = await lookUpGuest();
  if (!adopted) throw new CookiesBlockedError();
  return adopted;
}

/** @param {string} name */
export async function renameGuest(name) {
  await ensureGuest();
  remember(await api.rename(name));
  guestEvents.dispatchEvent(new Event("rename"));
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
