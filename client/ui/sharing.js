/** Handing a link over: by the clipboard, or as a QR code. */

import { html } from "../lib/dom.js";
import { h } from "../lib/render.js";
import { button } from "./controls.js";
import { toast } from "./toast.js";
import { say } from "./words.js";

const QUIET_ZONE = 3;

/** @param {string[]} rows */
export function drawQr(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y + 0.5}h${run.length}`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h(
    "svg",
    { viewBox, role: "img", "aria-label": say("qr") },
    h("path", { d: runs.join("") }),
  );
}

/** @param {string} url */
export async function copyLink(url) {
  const copied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  toast(copied || copyBySelecting(url) ? say("copied") : say("copyByHand", { url }));
}

/**
 * Plain HTTP has no `navigator.clipboard`.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = html("input", { class: "ui-unseen", readonly: true, value: text });
  // Behind an open dialog nothing can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** @param {import("../net/protocol.js").Invitation} invitation As a QR code, as text and to copy. */
export function showInvitation({ url, qr }) {
  /** @param {{target: HTMLInputElement}} event */
  const onfocus = ({ target }) => target.select();
  return h(
    "div.ui-invitation",
    drawQr(qr),
    h("input.ui-input", { readonly: true, value: url, "aria-label": say("link"), onfocus }),
    button(say("copyLink"), () => copyLink(url), { icon: "copy", primary: true }),
  );
}
