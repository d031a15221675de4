/** Passing notices, seen and heard. */

import { fill, html } from "../lib/dom.js";
import { ApiError } from "../net/api.js";

const TOAST_MS = 4500;
const ANNOUNCEMENTS_KEPT = 6;

const toasts = html("div", { class: "ui-toasts", role: "status" });
const announcements = html("div", { class: "ui-unseen", role: "log", "aria-live": "polite" });

/** Screen readers follow only regions that were in the document before their text changed. */
export const liveRegions = [toasts, announcements];

/** @param {string} text Shown for a few seconds, in place of any earlier notice. */
export function toast(text) {
  const notice = html("p", { class: "ui-toast" }, text);
  fill(toasts, notice);
  setTimeout(() => notice.remove(), TOAST_MS);
}

/** @param {unknown} error A failed request is explained; anything else is a bug, and is thrown. */
export function toastFailure(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(error.message);
}

/** @param {string} text For screen readers only. */
export function announce(text) {
  announcements.append(html("p", {}, text));
  if (announcements.children.length > ANNOUNCEMENTS_KEPT) announcements.firstChild?.remove();
}
