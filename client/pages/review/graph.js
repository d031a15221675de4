/** The nearest seat's winning chances after each move, and how far the coach has got. */

import { isFault } from "../../features/coach/index.js";
import { h } from "../../lib/render.js";
import { chart } from "../../ui/chart.js";
import { say } from "./words.js";

/** @import { Study } from "./index.js" */
/** @import { Note } from "../../net/protocol.js" */

const TICKS = [0, 0.5, 1].map((y) => ({ y, label: `${100 * y}%` }));

/**
 * @param {Study} study
 * @param {Note[]} notes
 * @param {number} ply
 * @param {number} seat
 * @param {(ply: number) => void} pick
 */
export function graph({ record, players, module }, notes, ply, seat, pick) {
  const total = record.moves.length;
  if (total === 0) return null;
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
  const plot = chart(
    {
      label,
      points,
      across: [0, total],
      up: [0, 1],
      baseline: 0.5,
      ticks: TICKS,
      cursor: ply,
    },
    pick,
  );
  return h(
    "section.review-graph.ui-panel",
    h("header", h("h2.one-line", label), h("b", now && `${Math.round(100 * now.y)}%`)),
    plot,
    notes.length < total &&
      h(
        "label.review-progress",
        h("span", say("progress", { done: notes.length, total })),
        h("progress", { max: total, value: notes.length }),
      ),
  );
}
