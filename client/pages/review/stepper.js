/** Stepping through a game, by buttons and by keys. */

import { h } from "../../lib/render.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

/** @import { Markup } from "../../lib/render.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Study } from "./index.js" */

/**
 * A button that is off keeps the focus, so it is never truly `disabled`.
 * @type {(label: string, key: string, onclick: () => void, icons: IconName[], off?: boolean) => Markup}
 */
function control(label, key, onclick, icons, off = false) {
  const named = { "aria-label": label, title: label, "aria-keyshortcuts": key };
  const attributes = { class: "ui-button", ...named, "aria-disabled": `${off}`, onclick };
  return h("button", attributes, icons.map(icon));
}

/**
 * @param {Study} study
 * @param {number} ply
 * @param {{go: (ply: number) => void, flip: () => void}} actions
 */
export function stepper({ record, players }, ply, { go, flip }) {
  const end = record.moves.length;
  return h(
    "div.review-stepper",
    control(say("first"), "Home", () => go(0), ["back", "back"], ply === 0),
    control(say("previous"), "ArrowLeft", () => go(ply - 1), ["back"], ply === 0),
    control(say("next"), "ArrowRight", () => go(ply + 1), ["forward"], ply === end),
    control(say("last"), "End", () => go(end), ["forward", "forward"], ply === end),
    control(say(players.length > 2 ? "nextSeat" : "flip"), "F", flip, ["flip"]),
  );
}

/** @param {KeyboardEvent} event Presses the button whose key it is, unless a board has used it. */
export function pressByKey(event) {
  const { defaultPrevented, altKey, ctrlKey, metaKey } = event;
  if (defaultPrevented || altKey || ctrlKey || metaKey) return;
  if (document.querySelector("dialog[open]")) return;
  // By its place on the keyboard, so that it works in a Russian layout too.
  const key = CSS.escape(event.code === "KeyF" ? "F" : event.key);
  const pressed = document.querySelector(`.review-stepper [aria-keyshortcuts="${key}"]`);
  if (!(pressed instanceof HTMLElement)) return;
  event.preventDefault();
  pressed.click();
}
