/** What is said beside the board, by the engine and the coach or by past games, or nothing at all. */

import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { pause } from "../../lib/time.js";
import { choice } from "../../ui/controls.js";
import { Commentary } from "./commentary.js";
import { Explorer } from "./explorer.js";
import { Lines } from "./lines.js";
import { say } from "./words.js";

/** @import { Sandbox } from "../sandbox/index.js" */

/** @typedef {"engine" | "public" | "mine" | "off"} Source */

/** Nothing is asked about the positions that someone only steps through. */
const SETTLE_MS = 200;

export class Advisers {
  /** Whatever is under way: asking, or showing a line. */
  #work = new AbortController();
  #explorer = new Explorer();
  /** @type {Source[]} */
  #sources;
  #source;
  #lines;
  #commentary;
  #sandbox;
  #redraw;
  #key;

  /**
   * @param {Sandbox} sandbox
   * @param {() => void} redraw
   * @param {Source} usual Until another is chosen. Each usual one has its choice remembered apart.
   */
  constructor(sandbox, redraw, usual) {
    this.#sandbox = sandbox;
    this.#redraw = redraw;
    this.#key = `dvorik.analysis.${usual}`;
    this.#sources = sandbox.table.module.rollIn
      ? ["engine", "off"]
      : ["engine", "public", "mine", "off"];
    this.#source = this.#sources.find((each) => each === onDevice.get(this.#key)) ?? usual;
    this.#lines = new Lines(sandbox, () => this.#point());
    const desk = { redraw, resume: () => this.follow(), interrupt: () => this.stop() };
    this.#commentary = new Commentary(sandbox, desk);
  }

  /** Turn to the sandbox's present position. */
  async follow() {
    const [signal, sandbox] = [this.stop(), this.#sandbox];
    const name = JSON.stringify(sandbox.about);
    for (const each of [this.#lines, this.#commentary, this.#explorer]) each.turnTo(name);
    sandbox.redraw();
    this.#point();
    await pause(SETTLE_MS, signal);
    if (signal.aborted || this.#source === "off") return;
    if (this.#source !== "engine") {
      await this.#explorer.look(sandbox, this.#source === "mine", signal);
      return this.#redraw();
    }
    await this.#lines.deepen(signal, 1);
    await this.#commentary.judge(signal);
    await this.#lines.deepen(signal);
  }

  /** @returns {AbortSignal} For whatever is done next. */
  stop() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  /** @param {(move: string) => unknown} play */
  view(play) {
    /** @param {Source} source */
    const choose = (source) => {
      onDevice.set(this.#key, source);
      this.#source = source;
      this.follow();
    };
    const options = this.#sources.map((value) => ({ value, label: say(value) }));
    const isExplored = this.#source === "public" || this.#source === "mine";
    return h(
      "div.analysis-advisers",
      choice(say("beside"), options, this.#source, choose),
      this.#source === "engine" && [
        this.#lines.view(play),
        h("div.analysis-advice", this.#commentary.view()),
      ],
      isExplored && this.#explorer.view(this.#sandbox.game.sides, play),
    );
  }

  #point() {
    const move = this.#source === "engine" && this.#lines.best;
    this.#sandbox.table.annotate({ moves: move ? [{ move, tone: "good" }] : [] });
    this.#redraw();
  }
}
