/** An exercise's words and buttons. Whatever is said in it, it keeps its size. */

import { fill, html } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

/** @typedef {"right" | "wrong" | "hint"} Tone */

const ICONS = /** @type {const} */ ({ right: "tick", wrong: "close", hint: "bulb" });

export class ExerciseCard {
  #remark = html("div", { role: "status" });
  #buttons = html("div", { class: "exercise-buttons" });
  #isAboutLastTry = false;
  #words;

  /**
   * @param {string} prompt
   * @param {HTMLElement[]} buttons Made once and hidden when they do not apply, to keep the focus.
   */
  constructor(prompt, buttons) {
    const task = html("p", { class: "exercise-prompt" }, prompt);
    this.#words = html("div", { class: "exercise-words", tabindex: 0 }, task, this.#remark);
    const attributes = { class: "exercise-card ui-panel", "aria-label": say("task") };
    this.element = html("section", attributes, this.#words, fill(this.#buttons, ...buttons));
  }

  /** Has a screen reader read the prompt. */
  focus() {
    this.#words.focus({ preventScroll: true, focusVisible: false });
  }

  /**
   * @param {Tone} tone
   * @param {string} lead Set in bold.
   * @param {string} [text]
   */
  remark(tone, lead, text = "") {
    this.#isAboutLastTry = false;
    fill(this.#remark, drawRemark(tone, lead, text));
    // Where both do not fit, the remark matters more than the prompt that has been read.
    this.#words.scrollTop = this.#remark.offsetTop;
  }

  /**
   * A remark that goes when the next try begins.
   * @param {Parameters<ExerciseCard["remark"]>} remark
   */
  remarkOnTry(...remark) {
    this.remark(...remark);
    this.#isAboutLastTry = true;
  }

  beginTry() {
    if (this.#isAboutLastTry) this.clear();
  }

  clear() {
    fill(this.#remark);
  }

  /** @param {(HTMLElement | false | null)[]} wanted The buttons to show. */
  offer(wanted) {
    const focused = document.activeElement;
    for (const button of this.#buttons.querySelectorAll("button")) {
      button.hidden = !wanted.includes(button);
      if (button.hidden && button === focused) this.focus();
    }
    this.#buttons.classList.toggle("crowded", wanted.filter(Boolean).length > 3);
  }
}

/**
 * @param {Tone} tone
 * @param {string} lead
 * @param {string} text
 */
export function drawRemark(tone, lead, text) {
  const words = html("span", {}, html("b", {}, lead), " ", text);
  return html("p", { class: "exercise-remark", "data-tone": tone }, icon(ICONS[tone]), words);
}
