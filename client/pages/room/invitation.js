/** The ways to bring someone to a room: its link, to copy or share, and its QR code. */

import { api, nullIfTransient } from "../../net/api.js";
import { copyLink } from "../../ui/sharing.js";
import { say } from "./words.js";

/** @import { Invitation } from "../../net/protocol.js" */

/**
 * The server knows an address that phones can reach; without its answer, this page's own will do.
 * @param {string} code
 * @returns {Promise<Invitation>}
 */
export async function fetchInvitation(code) {
  const invitation = await api.invitation(code).catch(nullIfTransient);
  return invitation ?? { url: `${location.origin}/r/${code}`, qr: [] };
}

/** @param {string} code */
export async function copyRoomLink(code) {
  await copyLink((await fetchInvitation(code)).url);
}

/**
 * @param {string} url
 * @param {string} game Its title.
 */
export async function shareLink(url, game) {
  try {
    await navigator.share({ url, text: say("shareText", { game }) });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copyLink(url);
  }
}
