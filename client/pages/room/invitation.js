/** The ways to bring someone to a room: its link, to copy or share, and its QR code. */

import { html, svg } from "../../lib/dom.js";
import { api, nextTime } from "../../net/api.js";
import { toast } from "../../ui/toast.js";
import { say } from "./words.js";

/** @import { Invitation } from "../../net/protocol.js" */

const QUIET_ZONE = 3;

/**
 * The server knows an address that phones can reach; without its answer, this page's own will do.
 * @param {string} code
 * @returns {Promise<Invitation>}
 */
export async function fetchInvitation(code) {
  const invitation = await api.invitation(code).catch(nextTime);
  return invitation ?? { url: `${location.origin}/r/${code}`, qr: [] };
}

/** @param {string[]} rows */
export function drawQr(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y + 0.5}h${run.length}`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const path = svg("path", { d: runs.join("") });
  return svg("svg", { viewBox, role: "img", "aria-label": say("qr") }, path);
}

/** @param {string} url */
export async function copyLink(url) {
  const copied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  toast(copied || copyBySelecting(url) ? say("copied") : say("copyByHand", { url }));
}

/** @param {string} code */
export async function copyRoomLink(code) {
  await copyLink((await fetchInvitation(code)).url);
}

/**
 * Plain HTTP has no `navigator.clipboard`.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = html("input", { class: "ui-unseen", readonly: true, value: text });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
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
