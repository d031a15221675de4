/** What the coach makes of the move that led to the position on the board, and of the best one now. */

import { h } from "../../lib/render.js";
import { adviceOn, apology, coachCard } from "../coach/card.js";
import { compareLines, worthShowing } from "../coach/comparison.js";
import { say as coachSays } from "../coach/words.js";
import { isRoll } from "./tree.js";
import { say } from "./words.js";

/** @import { Explanation } from "../../net/protocol.js" */
/** @import { Advice } from "../coach/card.js" */
/** @import { Sandbox } from "../sandbox/index.js" */

export class Commentary {
  /** @type {Map<string, Explanation>} */
  #verdicts = new Map();
  #name = "";
  /** @type {{advice: Advice, way: string} | null} Said in place of the verdict, with the way back. */
  #aside = null;
  #sandbox;
  #desk;

  /**
   * @param {Sandbox} sandbox
   * @param {{redraw: () => void, resume: () => unknown, interrupt: () => AbortSignal}} desk
   */
  constructor(sandbox, desk) {
    this.#sandbox = sandbox;
    this.#desk = desk;
  }

  /** @param {string} name Of the sandbox's present position and the way to it. */
  turnTo(name) {
    [this.#name, this.#aside] = [name, null];
  }

  get #followsMove() {
    const last = this.#sandbox.moves.at(-1);
    return last !== undefined && !isRoll(last);
  }

  /** @param {AbortSignal} signal */
  async judge(signal) {
    const name = this.#name;
    if (signal.aborted || !this.#followsMove || this.#verdicts.has(name)) return;
    await this.#listen(signal, async () => {
      this.#verdicts.set(name, await this.#sandbox.analyse({ ask: "explain" }, signal));
    });
  }

  view() {
    const { scene, table } = this.#sandbox;
    if (this.#aside) return coachCard(this.#aside.advice, [[this.#aside.way, this.#desk.resume]]);
    const verdict = this.#verdicts.get(this.#name);
    /** @type {import("../coach/card.js").Action | false} */
    const best = Boolean(scene?.legal.length) && [say("whatNow"), () => this.#suggest()];
    if (!verdict) {
      const text = this.#followsMove ? coachSays("thinking") : say("invitation");
      return coachCard({ heading: coachSays("coach"), text }, [best]);
    }
    const advice = adviceOn(verdict, table.module);
    const heading = h(
      "span",
      table.module.listsMoves && `${verdict.played[0].move} `,
      advice.heading,
    );
    return coachCard({ ...advice, heading }, [
      worthShowing(verdict) ? [coachSays("showMe"), () => this.#demonstrate(verdict)] : best,
    ]);
  }

  #suggest() {
    const signal = this.#desk.interrupt();
    return this.#listen(signal, async () => {
      const { move, why } = await this.#sandbox.analyse({ ask: "hint" }, signal);
      if (!signal.aborted) this.#say({ heading: say("bestMove", { move }), text: why });
    });
  }

  /** @param {Explanation} verdict */
  async #demonstrate(verdict) {
    const signal = this.#desk.interrupt();
    const { table, bottom, players } = this.#sandbox;
    await compareLines(table, verdict, { bottom, players, signal }, (caption) =>
      this.#say(caption),
    );
    if (!signal.aborted) await this.#desk.resume();
  }

  /** @type {(signal: AbortSignal, ask: () => Promise<void>) => Promise<void>} */
  async #listen(signal, ask) {
    try {
      await ask();
      if (!signal.aborted) this.#desk.redraw();
    } catch (error) {
      if (!signal.aborted) this.#say(apology(error), coachSays("askAgain"));
    }
  }

  /** @param {Advice} advice */
  #say(advice, way = say("backToBoard")) {
    this.#aside = { advice, way };
    this.#desk.redraw();
  }
}
