/** One exercise on the real board, be it a lesson's or a puzzle. */

import { fill, html } from "../../lib/dom.js";
import { stillness } from "../../lib/motion.js";
import { pause } from "../../lib/time.js";
import { ApiError } from "../../net/api.js";
import { loadStyles } from "../../net/loading.js";
import { button } from "../../ui/button.js";
import { isFault, nameMove } from "../coach/index.js";
import { Sandbox } from "../sandbox/index.js";
import { ExerciseCard } from "./card.js";
import { Judge } from "./judge.js";
import { celebrate } from "./ornaments.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { EngineScene, Explanation, Hint } from "../../net/protocol.js" */
/** @import { Exercise } from "./judge.js" */
/** @import { LearnerSetting } from "./setting.js" */

/**
 * @typedef {object} Assignment
 * @property {Game} game
 * @property {GameModule<unknown>} module
 * @property {Exercise} exercise
 * @property {LearnerSetting} setting
 * @property {HTMLElement} banner
 * @property {string} [background] What to read beside the board, where there is room.
 * @property {boolean} [optional] Whether it may be skipped.
 * @property {() => void} [onSolved]
 * @property {{label: string, act: () => unknown}} next
 */

await loadStyles(new URL("./exercise.css", import.meta.url));

/** How long a move is looked at before the next, and how much longer for each piece that it takes. */
const [MOVE_MS, HOP_MS] = [850, 250];
const MISSES_BEFORE_SOLUTION = 2;

/** @param {string} move */
function timeToSee(move) {
  return MOVE_MS + HOP_MS * (move.split(":").length - 1);
}

export class ExerciseRunner {
  #element = html("div", { class: "exercise" });
  #place = html("div", { class: "exercise-table" });
  #restart = button(say("restart"), () => this.#begin(), { icon: "again" });
  #hint = button(say("hint"), () => this.#giveHint(), { icon: "bulb" });
  #solution = button(say("solution"), () => void this.#showSolution(), { icon: "eye" });
  /** Whatever is under way: a ruling, a reply or a demonstration. */
  #work = new AbortController();
  /** @type {"busy" | "ready" | "solved" | "failed"} */
  #phase = "busy";
  #misses = 0;
  #hinted = false;
  /** @type {Hint | null} The coach's for this turn, once its first step has been given. */
  #advice = null;
  #assignment;
  #judge;
  #course;
  #next;
  #skip;
  #card;
  #sandbox;

  /**
   * @param {HTMLElement} parent
   * @param {Assignment} assignment
   * @param {AbortSignal} signal Ends it.
   */
  constructor(parent, assignment, signal) {
    const { game, module, exercise, setting, banner, background, next } = assignment;
    this.#assignment = assignment;
    this.#judge = new Judge(game, exercise, setting.seat);
    this.#course = this.#judge.start;
    this.#next = button(next.label, next.act, { primary: true });
    this.#skip = button(say("skip"), next.act);
    this.#restart.classList.add("wordless");
    this.#restart.title = say("restart");
    const buttons = [this.#restart, this.#hint, this.#solution, this.#skip, this.#next];
    this.#card = new ExerciseCard(exercise.prompt, buttons);
    const aside =
      background && html("p", { class: "exercise-background", tabindex: 0 }, background);
    fill(parent, fill(this.#element, banner, aside || null, this.#card.element, this.#place));
    this.#sandbox = new Sandbox(this.#place, game, module, {
      onMove: (move) => this.#answer(move),
      onRefused: (rule) => this.#refuse(rule),
      onUnanswered: (reason) => this.#card.remarkOnTry("hint", say("unchecked"), reason),
    });
    for (const type of ["pointerdown", "keydown"]) {
      this.#place.addEventListener(type, () => this.#card.beginTry(), { capture: true });
    }
    signal.addEventListener("abort", () => {
      this.#work.abort();
      this.#sandbox.destroy();
    });
    this.#card.focus();
    this.#begin();
  }

  get #scene() {
    return /** @type {EngineScene} */ (this.#sandbox.scene);
  }

  #begin() {
    this.#card.clear();
    return this.#do((signal) => {
      this.#course = this.#judge.start;
      return this.#resume(signal);
    });
  }

  /**
   * Set the board to the last accepted move, and hand it to the learner.
   * @param {AbortSignal} signal
   */
  async #resume(signal) {
    const { setting, exercise } = this.#assignment;
    const { moves } = this.#course;
    await this.#sandbox.load({ ...setting, moves });
    signal.throwIfAborted();
    this.#enter("ready");
    if (moves.length === 0) this.#sandbox.table.annotate({ marks: exercise.marks });
  }

  /** @param {string} rule */
  #refuse(rule) {
    this.#misses += 1;
    this.#card.remarkOnTry("wrong", say("illegal"), rule);
    this.#enter(this.#phase);
  }

  /** @param {string} move */
  #answer(move) {
    this.#card.clear();
    return this.#do(async (signal) => {
      const ruling = await this.#judge.rule(this.#course, move, this.#scene);
      signal.throwIfAborted();
      if (!ruling.course) return this.#takeBack(move, ruling.told, signal);
      let { course } = ruling;
      for (;;) {
        const outcome = await this.#judge.outcome(course, this.#scene);
        signal.throwIfAborted();
        if (outcome) return this.#end(outcome);
        if (this.#scene.turn === this.#assignment.setting.seat) break;
        [course] = await Promise.all([this.#judge.reply(course), this.#letSee(signal)]);
        signal.throwIfAborted();
        await this.#sandbox.play(course.moves[course.moves.length - 1]);
      }
      this.#course = course;
      if (this.#assignment.exercise.kind !== "playout") this.#card.remark("right", say("goOn"));
      this.#enter("ready");
    });
  }

  /**
   * @param {string} move
   * @param {Explanation | null} told If the coach was asked. Its `text` would name the answer.
   * @param {AbortSignal} signal
   */
  async #takeBack(move, told, signal) {
    const coached = told && (told.objection ?? say(isFault(told) ? "weaker" : "stronger"));
    this.#misses += 1;
    this.#card.remark("wrong", say("wrong"), coached ?? this.#assignment.exercise.retry ?? "");
    await this.#letSee(signal);
    await this.#resume(signal);
    const { marks } = this.#course.moves.length === 0 ? this.#assignment.exercise : { marks: [] };
    this.#sandbox.table.annotate({ moves: [{ move, tone: "bad" }], marks });
  }

  /** @param {"solved" | "failed"} outcome */
  #end(outcome) {
    const { exercise, module, onSolved } = this.#assignment;
    this.#enter(outcome);
    if (outcome === "failed") {
      this.#misses += 1;
      const ending = module.describeEnding(this.#scene.result?.reason ?? "");
      return this.#card.remark("wrong", say("failed"), ending ?? "");
    }
    this.#card.remark("right", say("solved"), exercise.success);
    this.#next.focus({ preventScroll: true });
    celebrate(this.#place);
    onSolved?.();
  }

  async #giveHint() {
    if (this.#phase !== "ready") return;
    const { signal } = this.#work;
    const { moves, lines } = this.#course;
    if (this.#advice) return this.#tellMove(this.#advice);
    // A playout's listed line is only a sample, and the coach knows what the position is about.
    const listed = this.#assignment.exercise.kind !== "playout" && lines[0]?.[moves.length];
    if (listed) return this.#point(this.#hintAt(listed));
    const advice = await this.#sandbox.ask({ ask: "hint" });
    if (signal.aborted) return;
    this.#advice = advice;
    this.#point(advice, say("hintMore"));
  }

  /**
   * @param {{where: string, marks: string[]}} hint
   * @param {string} [more]
   */
  #point({ where, marks }, more) {
    this.#hinted = true;
    this.#card.remark("hint", where, more);
    this.#enter("ready");
    this.#sandbox.table.annotate({ marks });
  }

  /** @param {Hint} hint */
  #tellMove({ move, why }) {
    const named = nameMove(move, this.#assignment.module);
    this.#card.remark("hint", say("hintMove", { move: named }), why);
    this.#sandbox.table.annotate({ moves: [{ move, tone: "good" }] });
  }

  /** @param {string} move Of a route only the start is given away; a card has no such part. */
  #hintAt(move) {
    const [place, ...route] = move.split(/[-:/]/);
    if (route.length > 0) return { where: say("hintFrom", { place }), marks: [place] };
    const where = say("hintMove", { move: this.#assignment.module.describeMove(move) });
    return { where, marks: move.split(" ").slice(-1) };
  }

  #showSolution() {
    const { setting, exercise, module } = this.#assignment;
    const { table } = this.#sandbox;
    return this.#do(async (signal) => {
      this.#course = this.#judge.start;
      const named = exercise.solution.map((move) => nameMove(move, module));
      this.#card.remark("hint", say("watch"), named.join(" → "));
      await this.#sandbox.load(setting);
      for (const move of exercise.solution) {
        signal.throwIfAborted();
        const tone = this.#scene.turn === setting.seat ? "good" : "plain";
        table.annotate({ moves: [{ move, tone }] });
        // A demonstration is there to be watched, so it takes its time even without motion.
        await pause(MOVE_MS, signal);
        signal.throwIfAborted();
        await this.#sandbox.play(move);
        await pause(timeToSee(move), signal);
      }
      signal.throwIfAborted();
      await this.#resume(signal);
      this.#card.remark("hint", say("yourGo"), named.join(" → "));
    });
  }

  /** @param {AbortSignal} signal Waits while the last move is looked at. */
  async #letSee(signal) {
    if (!stillness()) await pause(timeToSee(this.#sandbox.moves.at(-1) ?? ""), signal);
    signal.throwIfAborted();
  }

  /**
   * Lock the board for a task, in place of any other. If the server fails it, the move is taken
   * back to be made again, and if even that fails the way on is to start afresh.
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  async #do(task) {
    this.#work.abort();
    this.#work = new AbortController();
    this.#advice = null;
    const { signal } = this.#work;
    this.#enter("busy");
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      this.#card.remark("hint", error.message);
      await this.#resume(signal).catch(() => signal.aborted || this.#enter("failed"));
    }
  }

  /** @param {"busy" | "ready" | "solved" | "failed"} phase */
  #enter(phase) {
    this.#phase = phase;
    this.#element.dataset.phase = phase;
    this.#element.dataset.ply = `${this.#sandbox.moves.length}`;
    this.#sandbox.lock(phase !== "ready");
    const stuck = this.#hinted || this.#misses >= MISSES_BEFORE_SOLUTION;
    const helps = [phase !== "failed" && this.#hint, stuck && this.#solution];
    const ways =
      phase === "solved" ? [this.#next] : [...helps, !!this.#assignment.optional && this.#skip];
    this.#card.offer([this.#restart, ...ways]);
  }
}
