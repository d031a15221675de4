/** A review on screen: which move is being looked at, from whose side, and whether it is retried. */

import { fill, html } from "../../lib/dom.js";
import { Graph } from "./graph.js";
import { heading, links } from "./heading.js";
import { MoveIndex } from "./moves.js";
import { Replay } from "./replay.js";
import { Retry } from "./retry.js";
import { Stepper } from "./stepper.js";
import { drawSummary } from "./summary.js";
import { say } from "./words.js";

/** @import { Study } from "./index.js" */
/** @import { Analysis, Note } from "./source.js" */

/**
 * The places that a replay and a retry take turns to fill.
 * @typedef {{board: HTMLElement, hands: HTMLElement, words: HTMLElement, actions: HTMLElement}} Stage
 */

export class ReviewScreen {
  /** @type {Stage} */
  #stage = {
    board: html("div", { class: "review-board" }),
    hands: html("div", { class: "review-hands" }),
    words: html("div", { class: "review-words", role: "status", tabindex: 0 }),
    actions: html("div", { class: "review-actions" }),
  };
  #summary = html("div", { class: "review-summary" });
  /** @type {Note[]} */
  #notes = [];
  /** The move that is about to be made on the board; one past the last at the game's end. */
  #ply = 0;
  /** @type {Replay | Retry | null} */
  #showing = null;
  #bottom;
  #study;
  #stepper;
  #graph;
  #moves;
  #links;

  /**
   * @param {HTMLElement} parent
   * @param {Study} study
   * @param {AbortSignal} signal
   */
  constructor(parent, study, signal) {
    const go = (/** @type {number} */ ply) => this.#go(ply);
    this.#study = study;
    this.#bottom = study.you ?? 0;
    this.#stepper = new Stepper(study, { go, flip: () => this.#flip() }, signal);
    this.#graph = new Graph(study, go);
    this.#moves = new MoveIndex(study, (ply) => {
      go(ply);
      scrollTo(0, 0);
    });
    this.#links = links(study);
    const { board, hands, words, actions } = this.#stage;
    const coach = { class: "review-coach ui-panel", "aria-label": say("coach") };
    const page = html(
      "div",
      { class: "review", "data-game": study.game.name },
      html("div", { class: "review-stage" }, hands, board, this.#stepper.element),
      html(
        "div",
        { class: "review-side" },
        html("section", coach, words, actions),
        this.#graph.element,
        this.#moves.element,
      ),
      html("div", { class: "review-about" }, heading(study), this.#summary, this.#links.element),
    );
    page.style.setProperty("--narrowest", `${study.game.shape.narrowest}`);
    fill(parent, page);
    signal.addEventListener("abort", () => this.#showing?.destroy());
    this.#go(0);
  }

  /** @param {Analysis} analysis */
  learn({ notes, players }) {
    const fresh = !this.#notes[this.#ply] && notes[this.#ply];
    this.#notes = notes;
    this.#moves.mark(notes);
    this.#graph.show(notes, this.#ply, this.#bottom);
    if (fresh) this.#go(this.#ply);
    if (!players) return;
    const visit = (/** @type {number} */ ply) => this.#visit(ply);
    const retry = (/** @type {number} */ ply) => this.#retry(ply);
    fill(this.#summary, ...drawSummary(this.#study, notes, players, { visit, retry }));
  }

  /** @param {number} ply */
  #go(ply) {
    this.#ply = Math.max(0, Math.min(this.#study.record.moves.length, ply));
    if (!(this.#showing instanceof Replay)) {
      this.#showing?.destroy();
      this.#showing = new Replay(this.#stage, this.#study, () => this.#retry(this.#ply));
    }
    this.#showing.show(this.#ply, this.#bottom, this.#notes[this.#ply]);
    this.#stepper.show(this.#ply);
    this.#graph.show(this.#notes, this.#ply, this.#bottom);
    this.#moves.point(this.#ply);
    this.#links.show(this.#ply);
  }

  /** @param {number} ply From further down the page, where a phone has no board in sight. */
  #visit(ply) {
    this.#go(ply);
    scrollTo(0, 0);
    this.#stage.words.focus({ preventScroll: true });
  }

  /** @param {number} ply */
  #retry(ply) {
    this.#visit(ply);
    this.#showing?.destroy();
    this.#showing = new Retry(this.#stage, this.#study, ply, () => this.#visit(ply));
  }

  #flip() {
    this.#bottom = (this.#bottom + 1) % this.#study.players.length;
    this.#go(this.#ply);
  }
}
