/**
 * The doubling cube and its calls. Most turns nobody thinks of doubling, so the dice roll by
 * themselves after a moment, unless the cube has been pressed: then or at any time before.
 */

import { fill, html } from "../../lib/dom.js";
import { callIn } from "./position.js";
import { say } from "./words.js";

/** @import { BoardHost, Scene } from "../contract.js" */
/** @import { View } from "./position.js" */

/** After the other side's turn has been watched; and on a page that has only just been opened. */
const [ROLL_AFTER_MS, FIRST_LOOK_MS] = [1500, 5000];

export class CubeControls {
  cube = html("button", { type: "button", class: "nardy-cube", onclick: () => this.#press() });
  calls = html("div", { class: "nardy-calls" });
  /** @type {Scene<View> | null} */
  #scene = null;
  #held = false;
  #called = false;
  #timer = 0;
  /** @type {number | null} How long the dice wait, once the board is ready for them. */
  #wait = null;
  #life = new AbortController();
  #host;

  /** @param {BoardHost} host */
  constructor(host) {
    this.#host = host;
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", () => this.#draw(), { signal });
  }

  /** @param {Scene<View>} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (before?.step === scene.step && `${before.legal}` === `${scene.legal}`) return;
    if (before?.step !== scene.step) [this.#called, this.#wait] = [false, null];
    this.#draw();
  }

  /** @param {boolean} watched Whether the turn before was seen being made. */
  begin(watched) {
    this.#wait = watched ? ROLL_AFTER_MS : FIRST_LOOK_MS;
    this.#draw();
  }

  /** My call was not heard, and is mine to make again. */
  reset() {
    if (!this.#called) return;
    [this.#called, this.#held] = [false, true];
    this.#draw();
  }

  destroy() {
    clearTimeout(this.#timer);
    this.#life.abort();
  }

  #press() {
    if (this.cube.ariaDisabled === "true") return;
    this.#held = !this.#held;
    this.#draw();
  }

  /** @param {string} call */
  #call(call) {
    if (this.#called) return;
    [this.#called, this.#held] = [true, false];
    this.#draw();
    this.#host.play(call);
  }

  #draw() {
    clearTimeout(this.#timer);
    const { view, you, legal = [], turn } = this.#scene ?? {};
    const cube = view?.cube;
    this.cube.hidden = !cube;
    const calls = cube && !this.#called ? legal.flatMap((move) => callIn(move) ?? []) : [];
    this.calls.hidden = calls.length === 0;
    if (!cube) return;

    const hurried = Boolean(this.#host.hurries?.());
    const mine = hurried && turn !== null && !cube.crawford && (cube.owner ?? you) === you;
    this.#held &&= mine;
    const stake = cube.crawford ? say("crawford") : say("stake", { value: cube.value });
    const label = mine ? `${stake}. ${say("holdTheRoll")}` : stake;
    Object.assign(this.cube, { ariaDisabled: `${!mine}`, ariaLabel: label, title: label });
    this.cube.ariaPressed = mine ? `${this.#held}` : null;
    fill(this.cube, `×${cube.value}`);

    const rolls = calls[0] === "roll" && hurried && !this.#held && !document.hidden;
    const buttons = calls.map((call) => {
      const value = call === "drop" ? cube.value : 2 * cube.value;
      const look = call === calls[0] ? "ui-button primary" : "ui-button";
      const onclick = () => this.#call(call);
      return html(
        "button",
        { type: "button", class: look, onclick },
        say(`${call}Button`, { value }),
      );
    });
    const hint = html("p", { class: "nardy-hint" }, html("span", {}, say("aboutToRoll")));
    fill(this.calls, ...(rolls ? [hint] : buttons));
    if (rolls && this.#wait) this.#timer = setTimeout(() => this.#call("roll"), this.#wait);
  }
}
