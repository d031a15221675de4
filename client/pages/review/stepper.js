/** Stepping through a game, by buttons and by keys. */

import { html } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Study } from "./index.js" */

/**
 * @param {string} label
 * @param {string} key
 * @param {() => void} onclick
 * @param {IconName[]} icons
 */
function control(label, key, onclick, icons) {
  const named = { "aria-label": label, title: label, "aria-keyshortcuts": key };
  return html("button", { class: "ui-button", ...named, onclick }, ...icons.map(icon));
}

export class Stepper {
  #ply = 0;
  #end;
  #backward;
  #forward;

  /**
   * @param {Study} study
   * @param {{go: (ply: number) => void, flip: () => void}} actions
   * @param {AbortSignal} signal
   */
  constructor({ record, players }, { go, flip }, signal) {
    this.#end = record.moves.length;
    this.#backward = [
      control(say("first"), "Home", () => go(0), ["back", "back"]),
      control(say("previous"), "ArrowLeft", () => go(this.#ply - 1), ["back"]),
    ];
    this.#forward = [
      control(say("next"), "ArrowRight", () => go(this.#ply + 1), ["forward"]),
      control(say("last"), "End", () => go(this.#end), ["forward", "forward"]),
    ];
    const turn = control(say(players.length > 2 ? "nextSeat" : "flip"), "F", flip, ["flip"]);
    const controls = [...this.#backward, ...this.#forward, turn];
    this.element = html("div", { class: "review-stepper" }, ...controls);

    /** @param {KeyboardEvent} event A board keeps the keys that it has used. */
    const onkeydown = (event) => {
      const { defaultPrevented, altKey, ctrlKey, metaKey } = event;
      if (defaultPrevented || altKey || ctrlKey || metaKey) return;
      if (document.querySelector("dialog[open]")) return;
      // By its place on the keyboard, so that it works in a Russian layout too.
      const key = event.code === "KeyF" ? "F" : event.key;
      const pressed = controls.find((each) => each.ariaKeyShortcuts === key);
      if (!pressed) return;
      event.preventDefault();
      pressed.click();
    };
    addEventListener("keydown", onkeydown, { signal });
  }

  /** @param {number} ply A button that is off keeps the focus, so it is never truly `disabled`. */
  show(ply) {
    this.#ply = ply;
    for (const each of this.#backward) each.ariaDisabled = `${ply === 0}`;
    for (const each of this.#forward) each.ariaDisabled = `${ply === this.#end}`;
  }
}
