/** A review on screen: which move is being looked at, from whose side, and whether it is retried. */

import { html } from "../../lib/dom.js";
import { h, mount } from "../../lib/render.js";
import { graph } from "./graph.js";
import { heading, links } from "./heading.js";
import { moveIndex } from "./moves.js";
import { Replay } from "./replay.js";
import { Retry } from "./retry.js";
import { pressByKey, stepper } from "./stepper.js";
import { drawSummary } from "./summary.js";
import { say } from "./words.js";

/** @import { Content } from "../../lib/render.js" */
/** @import { Visit } from "../../ui/page.js" */
/** @import { Study } from "./index.js" */
/** @import { Analysis } from "./source.js" */

/** @typedef {{board: HTMLElement, redraw: () => void}} Stage A replay and a retry take turns on it. */
/** @typedef {{hands?: Content, words?: Content, actions?: Content}} Parts What they show beside it. */

export class ReviewScreen {
  /** @type {Stage} */
  #stage = { board: html("div", { class: "review-board" }), redraw: () => {} };
  /** @type {Analysis} */
  #analysis = { notes: [], players: null };
  /** @type {Replay | Retry | null} */
  #showing = null;
  /** Its `ply` is the move about to be made on the board: one past the last at the game's end. */
  #place;
  #study;

  /**
   * @param {Visit} visit
   * @param {Study} study
   */
  constructor({ element, signal, keep }, study) {
    this.#study = study;
    this.#place = keep({ ply: 0, bottom: study.you ?? 0, retrying: false });
    this.#stage.redraw = mount(element, () => this.#view(), signal);
    addEventListener("keydown", pressByKey, { signal });
    signal.addEventListener("abort", () => this.#showing?.destroy());
    if (this.#place.retrying) this.#retry(this.#place.ply);
    else this.#go(this.#place.ply);
  }

  /** @param {Analysis} analysis */
  learn(analysis) {
    const { ply, retrying } = this.#place;
    const fresh = !this.#analysis.notes[ply] && analysis.notes[ply];
    this.#analysis = analysis;
    if (fresh && !retrying) this.#go(ply);
    else this.#stage.redraw();
  }

  #view() {
    const study = this.#study;
    const { ply, bottom } = this.#place;
    const { notes, players } = this.#analysis;
    const { hands, words, actions } = this.#showing?.parts() ?? {};
    const ways = { visit: this.#visit, retry: this.#retry };
    return h(
      "div.review",
      { "data-game": study.game.name, "--narrowest": study.game.shape.narrowest },
      h(
        "div.review-stage",
        h("div.review-hands", hands),
        this.#stage.board,
        stepper(study, ply, { go: this.#go, flip: this.#flip }),
      ),
      h(
        "div.review-side",
        h(
          "section.review-coach.ui-panel",
          { "aria-label": say("coach"), tabindex: -1 },
          h("div.review-words", { role: "status", tabindex: 0 }, words),
          h("div.review-actions", actions),
        ),
        graph(study, notes, ply, bottom, (x) => this.#go(Math.round(x))),
        moveIndex(study, notes, ply, this.#pick),
      ),
      h(
        "div.review-about",
        heading(study),
        h("div.review-summary", players && drawSummary(study, notes, players, ways)),
        links(study, ply),
      ),
    );
  }

  /** @param {number} wanted */
  #go = (wanted) => {
    const ply = Math.max(0, Math.min(this.#study.record.moves.length, wanted));
    Object.assign(this.#place, { ply, retrying: false });
    if (!(this.#showing instanceof Replay)) {
      this.#showing?.destroy();
      this.#showing = new Replay(this.#stage, this.#study, this.#retry);
    }
    this.#showing.show(ply, this.#place.bottom, this.#analysis.notes[ply]);
  };

  /** @param {number} ply From further down the page, where a phone has no board in sight. */
  #pick = (ply) => {
    this.#go(ply);
    scrollTo(0, 0);
  };

  /** @param {number} ply */
  #visit = (ply) => {
    this.#pick(ply);
    /** @type {HTMLElement} */ (document.querySelector(".review-words")).focus({
      preventScroll: true,
    });
  };

  /** @param {number} ply */
  #retry = (ply) => {
    this.#visit(ply);
    this.#place.retrying = true;
    this.#showing?.destroy();
    this.#showing = new Retry(this.#stage, this.#study, ply, () => this.#visit(ply));
    this.#stage.redraw();
  };

  #flip = () => {
    this.#place.bottom = (this.#place.bottom + 1) % this.#study.players.length;
    this.#go(this.#place.ply);
  };
}
