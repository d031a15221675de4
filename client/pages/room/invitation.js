/** The ways to bring someone to a room: its link, to copy or share, and its QR code. */

import { api, nullIfTransient } from "../../net/api.js";
import { copyLink } from "../../ui/sharing.js";
import { say } from "./words.js";

/** @import { Invitation } from "../../net/protocol.js" */

/** @type {(code: string) => Invitation} By this page's own address. */
export function plainInvitation(code) {
  return { url: `${location.origin}/r/${code}`, qr: [] };
}

/** @param {string} code The server knows an address that phones can reach, if it answers. */
export async function fetchInvitation(code) {
  return (await api.invitation(code).catch(nullIfTransient)) ?? plainInvitation(code);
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
