/** The game as it was played: a position, the move made from it, and the coach's note on that. */

import {
  demonstrate,
  describeBetter,
  drawVerdict,
  isFault,
  withWholeMoves,
} from "../../features/coach/index.js";
import { Table } from "../../features/table/table.js";
import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { api } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { drawHands } from "./hands.js";
import { describeResult } from "./heading.js";
import { writeMove } from "./moves.js";
import { positionBefore } from "./source.js";
import { say } from "./words.js";

/** @import { Annotation } from "../../games/contract.js" */
/** @import { Study } from "./index.js" */
/** @import { Parts, Stage } from "./screen.js" */
/** @import { Note } from "../../net/protocol.js" */

/** A roll that moves the chances by less than this is not worth a remark. */
const NOTABLE_LUCK = 0.05;

export class Replay {
  #demonstration = new AbortController();
  /** @type {Parts} */
  #parts = {};
  #stage;
  #study;
  #retry;
  #table;

  /**
   * @param {Stage} stage
   * @param {Study} study
   * @param {(ply: number) => void} retry
   */
  constructor(stage, study, retry) {
    this.#stage = stage;
    this.#study = study;
    this.#retry = retry;
    const still = { play: () => {}, guide: async () => null };
    this.#table = new Table(stage.board, study.game, study.module, still);
  }

  /**
   * @param {number} ply
   * @param {number} bottom
   * @param {Note | undefined} note
   */
  show(ply, bottom, note) {
    this.#demonstration.abort();
    const { record, scenes, players } = this.#study;
    const { views, turn } = scenes[ply];
    const last = record.moves[ply - 1] ?? null;
    const annotation = pointAt(record.moves[ply]?.move, note);
    const scene = { view: views[bottom], you: null, bottom, turn, legal: [], last, step: ply };
    this.#parts = {
      hands: drawHands(this.#study, ply, bottom, annotation),
      words: this.#describe(ply, note),
      actions: note &&
        isFault(note) && [
          button(say("showBetter"), () => this.#showBetter(ply, bottom, note), { icon: "play" }),
          button(say("retry"), () => this.#retry(ply), { icon: "again" }),
        ],
    };
    this.#stage.redraw();
    this.#table.show({ ...scene, subject: record.moves[ply]?.seat }, players);
    this.#table.annotate(annotation);
  }

  parts() {
    return this.#parts;
  }

  destroy() {
    this.#demonstration.abort();
    this.#table.destroy();
  }

  /**
   * @param {number} ply
   * @param {Note | undefined} note
   */
  #describe(ply, note) {
    const { record, players, module, you } = this.#study;
    const made = record.moves[ply];
    if (!made) {
      const { headline, detail } = describeResult(this.#study);
      return [h("h2", headline), h("p", detail)];
    }
    const title = h(
      "h2",
      h("span", h("bdi", players[made.seat].name), ": ", writeMove(made, module)),
      note && drawVerdict(note),
    );
    if (!note) return [title, h("p.review-soft", say("notYet"))];
    const better = withWholeMoves(describeBetter(note, module));
    const points = Math.round(100 * Math.abs(note.luck));
    const roll = say(note.luck > 0 ? "goodRoll" : "badRoll", { points });
    // The coach says "you" to whoever moved.
    const to = made.seat === you ? [] : [addressee(players[made.seat]), " "];
    return [
      title,
      note.stand_in && h("p.review-soft", say("standIn")),
      h("p", to, withWholeMoves(note.text[language]), " ", h("b", better)),
      Math.abs(note.luck) >= NOTABLE_LUCK && h("p.review-soft", roll),
    ];
  }

  /**
   * @param {number} ply
   * @param {number} bottom
   * @param {Note} note
   */
  async #showBetter(ply, bottom, note) {
    this.#demonstration = new AbortController();
    const { signal } = this.#demonstration;
    const { record, players } = this.#study;
    const { move, seat } = record.moves[ply];
    const told = await api.engine(positionBefore(this.#study, ply), { ask: "explain", move });
    if (signal.aborted) return;
    // A line shows only the mover's cards, so it is seen from their side.
    const side = this.#study.module.openHand ? seat : bottom;
    this.#parts.hands = null;
    this.#stage.redraw();
    scrollTo(0, 0);
    await demonstrate(this.#table, told, "better", { seat, bottom: side, players, signal });
    if (!signal.aborted) this.show(ply, bottom, note);
  }
}

/** @param {Study["players"][number]} player */
function addressee({ name }) {
  return h("i.review-soft", say("addressed"), " ", h("bdi", name), ":");
}

/**
 * @param {string | undefined} move
 * @param {Note | undefined} note
 * @returns {Annotation}
 */
function pointAt(move, note) {
  if (!move) return {};
  if (!note || !isFault(note)) return { moves: [{ move, tone: "plain" }] };
  return {
    moves: [
      { move, tone: "bad" },
      { move: note.best, tone: "good" },
    ],
    marks: note.marks,
  };
}
