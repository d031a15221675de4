/** The nearest seat's winning chances after each move, and how far the coach has got. */

import { isFault } from "../../coach/index.js";
import { fill, html } from "../../lib/dom.js";
import { Chart } from "../../ui/chart.js";
import { say } from "./words.js";

/** @import { Study } from "./index.js" */
/** @import { Note } from "./source.js" */

const TICKS = [0, 0.5, 1].map((y) => ({ y, label: `${100 * y}%` }));

export class Graph {
  #title = html("h2");
  #reading = html("b");
  #count = html("span");
  #bar = html("progress");
  #progress = html("label", { class: "review-progress" }, this.#count, this.#bar);
  #study;
  #chart;

  /**
   * @param {Study} study
   * @param {(ply: number) => void} go
   */
  constructor(study, go) {
    this.#study = study;
    this.#chart = new Chart((x) => go(Math.round(x)));
    this.element = html(
      "section",
      { class: "review-graph ui-panel", hidden: study.record.moves.length === 0 },
      html("header", {}, this.#title, this.#reading),
      this.#chart.element,
      this.#progress,
    );
  }

  /**
   * @param {Note[]} notes
   * @param {number} ply
   * @param {number} seat
   */
  show(notes, ply, seat) {
    const { record, players, module } = this.#study;
    const total = record.moves.length;
    // With hidden cards each seat's chances rest on what it alone knew, so they do not mirror.
    const mirrored = players.length === 2 && !module.openHand;
    const points = notes.flatMap((note, x) => {
      if (note.seat !== seat && !mirrored) return [];
      const left = note.chances - note.loss;
      const tone = isFault(note) ? note.verdict : undefined;
      return [{ x, y: note.seat === seat ? left : 1 - left, tone }];
    });
    const label = say("chancesOf", { name: players[seat].name });
    const analysed = Math.min(ply, total - 1) < notes.length;
    const now = analysed && points.findLast(({ x }) => x <= ply);
    fill(this.#title, label);
    fill(this.#reading, now && `${Math.round(100 * now.y)}%`);
    this.#chart.show({
      label,
      points,
      across: [0, total],
      up: [0, 1],
      baseline: 0.5,
      ticks: TICKS,
      cursor: ply,
    });
    fill(this.#count, say("progress", { done: notes.length, total }));
    Object.assign(this.#bar, { max: total, value: notes.length });
    this.#progress.hidden = notes.length === total;
  }
}
