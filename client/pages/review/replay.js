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
/** @import { Stage } from "./screen.js" */
/** @import { Note } from "../../net/protocol.js" */

/** A roll that moves the chances by less than this is not worth a remark. */
const NOTABLE_LUCK = 0.05;

/**
 * @param {Stage} stage
 * @param {Study} study
 * @param {(ply: number) => void} retry
 */
export function startReplay({ board, showBeside }, study, retry) {
  const { game, module, record, scenes, players } = study;
  const table = new Table(board, game, module, { play: () => {}, guide: async () => null });
  let demonstration = new AbortController();

  /** @type {(ply: number, bottom: number, note: Note | undefined) => void} */
  function show(ply, bottom, note) {
    demonstration.abort();
    const { views, turn } = scenes[ply];
    const [last = null, made] = [record.moves[ply - 1], record.moves[ply]];
    const annotation = pointAt(made?.move, note);
    const words = describe(study, ply, note);
    const actions = note &&
      isFault(note) && [
        button(say("showBetter"), showBetter, { icon: "play" }),
        button(say("retry"), () => retry(ply), { icon: "again" }),
      ];
    showBeside({ hands: drawHands(study, ply, bottom, annotation), words, actions });
    const scene = { view: views[bottom], you: null, bottom, turn, legal: [], last, step: ply };
    table.show({ ...scene, subject: made?.seat }, players);
    table.annotate(annotation);

    async function showBetter() {
      demonstration = new AbortController();
      const { signal } = demonstration;
      const { move, seat } = made;
      const told = await api.engine(positionBefore(study, ply), { ask: "explain", move });
      if (signal.aborted) return;
      // A line shows only the mover's cards, so it is seen from their side.
      const side = module.openHand ? seat : bottom;
      showBeside({ words, actions });
      scrollTo(0, 0);
      await demonstrate(table, told, "better", { seat, bottom: side, players, signal });
      if (!signal.aborted) show(ply, bottom, note);
    }
  }

  function destroy() {
    demonstration.abort();
    table.destroy();
  }

  return { show, destroy };
}

/**
 * @param {Study} study
 * @param {number} ply
 * @param {Note | undefined} note
 */
function describe(study, ply, note) {
  const { record, players, module, you } = study;
  const made = record.moves[ply];
  if (!made) {
    const { headline, detail } = describeResult(study);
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
