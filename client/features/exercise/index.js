/** One exercise on the real board, be it a lesson's or a puzzle. */

import { stillness } from "../../lib/motion.js";
import { h, takeFocus } from "../../lib/render.js";
import { pause } from "../../lib/time.js";
import { explainFailure } from "../../net/api.js";
import { loadStyles } from "../../net/loading.js";
import { button } from "../../ui/controls.js";
import { isFault, nameMove } from "../coach/index.js";
import { Sandbox } from "../sandbox/index.js";
import { Judge } from "./judge.js";
import { celebrate, drawRemark } from "./ornaments.js";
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
 * @property {import("../../lib/render.js").Content} banner
 * @property {string} [background] What to read beside the board, where there is room.
 * @property {boolean} [optional] Whether it may be skipped.
 * @property {() => void} [onSolved]
 * @property {(solved: boolean) => void} [onFirstTry] Called once: with false at the first wrong
 *   move or hint, or with true if it is solved without either.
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
  /** Tells its elements from those of the exercise before. */
  #key = Math.random();
  #place = document.createElement("div");
  /** Whatever is under way: a ruling, a reply or a demonstration. */
  #work = new AbortController();
  /** @type {"busy" | "ready" | "solved" | "failed"} */
  #phase = "busy";
  #misses = 0;
  #hinted = false;
  #isFirstTry = true;
  /** @type {Hint | null} The coach's for this turn, once its first step has been given. */
  #advice = null;
  /** @type {{words: Parameters<typeof drawRemark>, key: number, aboutTry: boolean} | null} */
  #said = null;
  #assignment;
  #judge;
  #course;
  #redraw;
  #sandbox;

  /**
   * @param {Assignment} assignment
   * @param {{signal: AbortSignal, redraw: () => void}} page The signal ends it.
   */
  constructor(assignment, { signal, redraw }) {
    const { game, module, exercise, setting } = assignment;
    this.#assignment = assignment;
    this.#redraw = redraw;
    this.#judge = new Judge(game, exercise, setting.seat);
    this.#course = this.#judge.start;
    this.#place.className = "exercise-table";
    this.#sandbox = new Sandbox(this.#place, game, module, {
      onMove: (move) => this.#answer(move),
      onRefused: (rule) => this.#refuse(rule),
      onUnanswered: (reason) => this.#remark("hint", say("unchecked"), reason, true),
    });
    const beginTry = () => this.#said?.aboutTry && this.#clearRemark();
    for (const type of ["pointerdown", "keydown"]) {
      this.#place.addEventListener(type, beginTry, { capture: true });
    }
    signal.addEventListener("abort", () => {
      this.#work.abort();
      this.#sandbox.destroy();
    });
  }

  view = () => {
    const { banner, background } = this.#assignment;
    const state = { "data-phase": this.#phase, "data-ply": this.#sandbox.moves.length };
    return h(
      "div.exercise",
      { key: this.#key, ...state, whenDrawn: () => this.#begin() },
      banner,
      background && h("p.exercise-background", { tabindex: 0 }, background),
      h(
        "section.exercise-card.ui-panel",
        { "aria-label": say("task"), tabindex: -1 },
        this.#words(),
        this.#buttons(),
      ),
      this.#place,
    );
  };

  /** They take the focus, so that a screen reader reads the prompt. */
  #words() {
    const said = this.#said;
    // Where both do not fit, the remark matters more than the prompt that has been read.
    const whenDrawn = (/** @type {HTMLElement} */ it) => it.offsetParent?.scrollTo(0, it.offsetTop);
    return h(
      "div.exercise-words",
      { tabindex: 0, whenDrawn: (it) => it.focus({ preventScroll: true, focusVisible: false }) },
      h("p.exercise-prompt", this.#assignment.exercise.prompt),
      h(
        "div",
        { role: "status" },
        said && h("div", { key: said.key, whenDrawn }, drawRemark(...said.words)),
      ),
    );
  }

  #buttons() {
    const { optional, next } = this.#assignment;
    const solved = this.#phase === "solved";
    const stuck = this.#hinted || this.#misses >= MISSES_BEFORE_SOLUTION;
    const title = say("restart");
    const buttons = [
      button(title, () => this.#begin(), { icon: "again", class: "wordless", title }),
      !solved &&
        this.#phase !== "failed" &&
        button(say("hint"), () => this.#giveHint(), { icon: "bulb" }),
      !solved && stuck && button(say("solution"), () => void this.#showSolution(), { icon: "eye" }),
      !solved && optional && button(say("skip"), next.act),
      solved && button(next.label, next.act, { primary: true, whenDrawn: takeFocus }),
    ].filter(Boolean);
    return h("div.exercise-buttons", { class: buttons.length > 3 && "crowded" }, buttons);
  }

  /**
   * @param {import("./ornaments.js").Tone} tone
   * @param {string} lead
   * @param {boolean} aboutTry Whether it goes when the next try begins.
   */
  #remark(tone, lead, text = "", aboutTry = false) {
    this.#said = { words: [tone, lead, text], key: (this.#said?.key ?? 0) + 1, aboutTry };
    this.#redraw();
  }

  #clearRemark() {
    this.#said = null;
    this.#redraw();
  }

  get #scene() {
    return /** @type {EngineScene} */ (this.#sandbox.scene);
  }

  #begin() {
    this.#clearRemark();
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
    this.#remark("wrong", say("illegal"), rule, true);
  }

  /** @param {string} move */
  #answer(move) {
    this.#clearRemark();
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
      if (this.#assignment.exercise.kind !== "playout") this.#remark("right", say("goOn"));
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
    this.#endFirstTry(false);
    this.#remark("wrong", say("wrong"), coached ?? this.#assignment.exercise.retry ?? "");
    await this.#letSee(signal);
    await this.#resume(signal);
    const { marks } = this.#course.moves.length === 0 ? this.#assignment.exercise : { marks: [] };
    this.#sandbox.table.annotate({ moves: [{ move, tone: "bad" }], marks });
  }

  /** @param {"solved" | "failed"} outcome */
  #end(outcome) {
    const { exercise, module, onSolved } = this.#assignment;
    this.#enter(outcome);
    this.#endFirstTry(outcome === "solved");
    if (outcome === "failed") {
      this.#misses += 1;
      const ending = this.#scene.result && module.describeEnding(this.#scene.result, []);
      return this.#remark("wrong", say("failed"), ending ?? "");
    }
    this.#remark("right", say("solved"), exercise.success);
    celebrate(this.#place);
    onSolved?.();
  }

  /** @param {boolean} solved */
  #endFirstTry(solved) {
    if (this.#isFirstTry) this.#assignment.onFirstTry?.(solved);
    this.#isFirstTry = false;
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
    this.#endFirstTry(false);
    this.#remark("hint", where, more);
    this.#enter("ready");
    this.#sandbox.table.annotate({ marks });
  }

  /** @param {Hint} hint */
  #tellMove({ move, why }) {
    const named = nameMove(move, this.#assignment.module);
    this.#remark("hint", say("hintMove", { move: named }), why);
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
    this.#endFirstTry(false);
    return this.#do(async (signal) => {
      this.#course = this.#judge.start;
      const named = exercise.solution.map((move) => nameMove(move, module));
      this.#remark("hint", say("watch"), named.join(" → "));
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
      this.#remark("hint", say("yourGo"), named.join(" → "));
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
      this.#remark("hint", explainFailure(error));
      await this.#resume(signal).catch(() => signal.aborted || this.#enter("failed"));
    }
  }

  /** @param {"busy" | "ready" | "solved" | "failed"} phase */
  #enter(phase) {
    this.#phase = phase;
    this.#sandbox.lock(phase !== "ready");
    this.#redraw();
  }
}
