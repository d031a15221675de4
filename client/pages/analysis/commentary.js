/** What the coach makes of the position on the analysis board, and of the move that led to it. */

import { adviceOn, apology, coachCard } from "../../features/coach/card.js";
import { compareLines, worthShowing } from "../../features/coach/comparison.js";
import { say as coachSays } from "../../features/coach/words.js";
import { h } from "../../lib/render.js";
import { pause } from "../../lib/time.js";
import { say } from "./words.js";

/** @import { Advice } from "../../features/coach/card.js" */
/** @import { Content } from "../../lib/render.js" */
/** @import { Explanation, Hint } from "../../net/protocol.js" */
/** @import { Sandbox } from "../../features/sandbox/index.js" */

/** @typedef {{verdict?: Explanation, hint?: Hint, chances?: number}} Findings */

/** Nothing is asked about the positions that someone only steps through. */
const SETTLE_MS = 200;

export class Commentary {
  /** @type {Map<string, Findings>} */
  #known = new Map();
  /** @type {Findings} */
  #findings = {};
  /** Whatever the coach is doing: asking, or showing a line. */
  #work = new AbortController();
  #line = "";
  /** @type {Advice | null} Why the coach has not answered. */
  #apology = null;
  /** @type {Advice | null} What is said of the line that is being shown. */
  #caption = null;
  #bar = "50%";
  #sandbox;
  #redraw;

  /**
   * @param {Sandbox} sandbox
   * @param {() => void} redraw
   */
  constructor(sandbox, redraw) {
    this.#redraw = redraw;
    this.#sandbox = sandbox;
  }

  view() {
    const { white, words } = this.#outlook();
    const percent = Math.round(100 * (white ?? 0.5));
    const shares = [percent, 100 - percent].map((percent, seat) =>
      h("span", say("share", { side: this.#sandbox.game.sides[seat], percent })),
    );
    // The bar stays where it was while the coach thinks.
    if (white !== undefined) this.#bar = `${percent}%`;
    return [
      h(
        "div.analysis-chances",
        { role: "group", "aria-label": say("chances") },
        h("p", white === undefined ? say("chances") : shares),
        h("div", { "aria-hidden": "true", "--white": this.#bar }),
      ),
      h("p.analysis-outlook", { tabindex: 0 }, words),
      h("div.analysis-advice", this.#card()),
    ];
  }

  /** @param {string} line Names the sandbox's present position and the way to it. */
  async follow(line) {
    const signal = this.stop();
    const sandbox = this.#sandbox;
    const found = this.#known.get(line) ?? {};
    this.#known.set(line, found);
    [this.#line, this.#findings, this.#apology, this.#caption] = [line, found, null, null];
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
      this.#apology = advice;
      this.#redraw();
    }
  }

  /** @returns {AbortSignal} For whatever is done next. */
  stop() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  #draw() {
    const { scene, table } = this.#sandbox;
    const { hint, chances } = this.#findings;
    if (!scene?.result && hint && chances !== undefined) {
      table.annotate({ moves: [{ move: hint.move, tone: "good" }] });
    }
    this.#redraw();
  }

  #card() {
    const { verdict } = this.#findings;
    const resume = () => this.follow(this.#line);
    if (this.#caption) return coachCard(this.#caption, [[say("backToBoard"), resume]]);
    if (this.#apology) return coachCard(this.#apology, [[coachSays("askAgain"), resume]]);
    if (!verdict) {
      const text = this.#sandbox.moves.length > 0 ? coachSays("thinking") : say("invitation");
      return coachCard({ heading: coachSays("coach"), text }, []);
    }
    const advice = adviceOn(verdict, this.#sandbox.table.module);
    const heading = h("span", `${verdict.played[0].move} `, advice.heading);
    return coachCard({ ...advice, heading }, [
      worthShowing(verdict) && [coachSays("showMe"), () => this.#demonstrate(verdict)],
    ]);
  }

  /** @returns {{white?: number, words: Content}} White's chances from 0 to 1, once they are known. */
  #outlook() {
    const { scene, game, table } = this.#sandbox;
    const { hint, chances } = this.#findings;
    if (scene?.result) {
      const white = scene.result.scores?.[0] ?? 0.5;
      const side = game.sides[white > 0.5 ? 0 : 1];
      const headline = h("b", white === 0.5 ? say("draw") : say("won", { side }));
      const ending = table.module.describeEnding(scene.result, this.#sandbox.variants);
      return { white, words: [headline, " ", ending] };
    }
    if (!hint || chances === undefined) return { words: !this.#apology && coachSays("thinking") };
    const best = h("b", say("bestMove", { move: hint.move }));
    return { white: scene?.turn === 0 ? chances : 1 - chances, words: [best, " ", hint.why] };
  }

  /** @param {Explanation} verdict */
  async #demonstrate(verdict) {
    const signal = this.stop();
    const { table, bottom, players } = this.#sandbox;
    await compareLines(table, verdict, { bottom, players, signal }, (caption) => {
      this.#caption = caption;
      this.#redraw();
    });
    if (!signal.aborted) await this.follow(this.#line);
  }
}
