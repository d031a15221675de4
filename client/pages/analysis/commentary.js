/** What the coach makes of the position on the analysis board, and of the move that led to it. */

import { adviceOn, apology, CoachCard } from "../../coach/card.js";
import { compareLines, worthShowing } from "../../coach/comparison.js";
import { say as coachSays } from "../../coach/words.js";
import { fill, html } from "../../lib/dom.js";
import { pause } from "../../lib/time.js";
import { say } from "./words.js";

/** @import { Advice } from "../../coach/card.js" */
/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Explanation, Hint, Result } from "../../net/protocol.js" */
/** @import { Sandbox } from "../../sandbox/index.js" */

/** @typedef {{verdict?: Explanation, hint?: Hint, chances?: number}} Findings */

/** Nothing is asked about the positions that someone only steps through. */
const SETTLE_MS = 200;

export class Commentary {
  #shares = html("p");
  #bar = html("div", { "aria-hidden": "true" });
  #outlook = html("p", { class: "analysis-outlook", tabindex: 0 });
  #card = new CoachCard();
  /** @type {Map<string, Findings>} */
  #known = new Map();
  /** @type {Findings} */
  #findings = {};
  /** Whatever the coach is doing: asking, or showing a line. */
  #work = new AbortController();
  #line = "";
  #buttons;
  #sandbox;
  #game;
  #module;

  /**
   * @param {Sandbox} sandbox
   * @param {Game} game
   * @param {GameModule<unknown>} module
   */
  constructor(sandbox, game, module) {
    this.#sandbox = sandbox;
    this.#game = game;
    this.#module = module;
    const resume = () => this.follow(this.#line);
    this.#buttons = {
      showMe: this.#card.addButton(coachSays("showMe"), () => this.#demonstrate()),
      back: this.#card.addButton(say("backToBoard"), resume),
      askAgain: this.#card.addButton(coachSays("askAgain"), resume),
    };
    const gauge = { class: "analysis-chances", role: "group", "aria-label": say("chances") };
    this.elements = [
      html("div", gauge, this.#shares, this.#bar),
      this.#outlook,
      html("div", { class: "analysis-advice" }, this.#card.element),
    ];
  }

  /** @param {string} line Names the sandbox's present position and the way to it. */
  async follow(line) {
    const signal = this.stop();
    const sandbox = this.#sandbox;
    const found = this.#known.get(line) ?? {};
    this.#known.set(line, found);
    [this.#line, this.#findings] = [line, found];
    sandbox.redraw();
    this.#draw();
    await pause(SETTLE_MS, signal);
    try {
      if (!signal.aborted && sandbox.moves.length > 0 && !found.verdict) {
        found.verdict = await sandbox.ask({ ask: "explain" });
        if (!signal.aborted) this.#draw();
      }
      if (signal.aborted || sandbox.scene?.result || found.chances !== undefined) return;
      found.hint ??= await sandbox.ask({ ask: "hint" });
      if (signal.aborted) return;
      found.chances = (await sandbox.ask({ ask: "explain", move: found.hint.move })).chances;
      if (!signal.aborted) this.#draw();
    } catch (error) {
      const advice = apology(error);
      if (signal.aborted) return;
      fill(this.#outlook);
      this.#card.say(advice);
      this.#card.offer([this.#buttons.askAgain]);
    }
  }

  /** @returns {AbortSignal} For whatever is done next. */
  stop() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  #draw() {
    const { scene, moves, table } = this.#sandbox;
    const { verdict, hint, chances } = this.#findings;
    if (scene?.result) this.#drawResult(scene.result);
    else if (hint && chances !== undefined) {
      this.#drawChances(scene?.turn === 0 ? chances : 1 - chances);
      fill(this.#outlook, html("b", {}, say("bestMove", { move: hint.move })), " ", hint.why);
      table.annotate({ moves: [{ move: hint.move, tone: "good" }] });
    } else {
      fill(this.#shares, say("chances"));
      fill(this.#outlook, coachSays("thinking"));
    }
    const text = moves.length > 0 ? coachSays("thinking") : say("invitation");
    this.#card.say(verdict ? this.#adviceOn(verdict) : { heading: coachSays("coach"), text });
    this.#card.offer(verdict && worthShowing(verdict) ? [this.#buttons.showMe] : []);
  }

  /**
   * @param {Explanation} verdict
   * @returns {Advice}
   */
  #adviceOn(verdict) {
    const advice = adviceOn(verdict, this.#module);
    return { ...advice, heading: html("span", {}, `${verdict.played[0].move} `, advice.heading) };
  }

  /** @param {Result} result */
  #drawResult({ scores, reason }) {
    const white = scores?.[0] ?? 0.5;
    const side = this.#game.sides[white > 0.5 ? 0 : 1];
    const headline = html("b", {}, white === 0.5 ? say("draw") : say("won", { side }));
    this.#drawChances(white);
    fill(this.#outlook, headline, " ", this.#module.describeEnding(reason));
  }

  /** @param {number} white From 0 to 1. */
  #drawChances(white) {
    const percent = Math.round(100 * white);
    const shares = [percent, 100 - percent].map((percent, seat) =>
      html("span", {}, say("share", { side: this.#game.sides[seat], percent })),
    );
    fill(this.#shares, ...shares);
    this.#bar.style.setProperty("--white", `${percent}%`);
  }

  async #demonstrate() {
    const { verdict } = this.#findings;
    if (!verdict) return;
    const signal = this.stop();
    const { table, bottom, players } = this.#sandbox;
    this.#card.offer([this.#buttons.back]);
    const stage = { table, card: this.#card, module: this.#module };
    await compareLines(verdict, stage, { bottom, players, signal });
    if (!signal.aborted) await this.follow(this.#line);
  }
}
