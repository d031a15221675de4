/** Passing notices, seen and heard. */

import { h, mount } from "../lib/render.js";
import { explainFailure } from "../net/api.js";

/** @import { Markup } from "../lib/render.js" */

const TOAST_MS = 4500;
const ANNOUNCEMENTS_KEPT = 6;

/** @type {Markup | null} */
let notice = null;
/** @type {Markup[]} */
let announcements = [];
/** Each notice has a key of its own, so that the same words are read out again. */
let count = 0;
let redraw = () => {};

/** Screen readers follow only regions that were in the document before their text changed. */
export function liveRegions() {
  const element = document.createElement("div");
  redraw = mount(element, () => [
    h("div.ui-toasts", { role: "status" }, notice),
    h("div.ui-unseen", { role: "log", "aria-live": "polite" }, announcements),
  ]);
  return element;
}

/** @param {string} text Shown for a few seconds, in place of any earlier notice. */
export function toast(text) {
  const mine = h("p.ui-toast", { key: count++ }, text);
  notice = mine;
  redraw();
  setTimeout(() => {
    if (notice === mine) notice = null;
    redraw();
  }, TOAST_MS);
}

/** @param {unknown} error */
export function toastFailure(error) {
  toast(explainFailure(error));
}

/** @param {string} text For screen readers only. */
export function announce(text) {
  announcements = [...announcements, h("p", { key: count++ }, text)].slice(-ANNOUNCEMENTS_KEPT);
  redraw();
}
