/** What a review opens with: the result, and the few moments that decided it. */

import { withWholeMoves } from "../../features/coach/index.js";
import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { button } from "../../ui/controls.js";
import { describeResult } from "./heading.js";
import { decidingMoments, swingOf } from "./moments.js";
import { numberMoves, writeMove } from "./moves.js";
import { say } from "./words.js";

/** @import { Study } from "./index.js" */
/** @import { Analysis } from "./source.js" */

/**
 * @param {Study} study
 * @param {Analysis} analysis
 * @param {(ply: number) => void} visit
 */
export function drawStory(study, { notes, players: performances }, visit) {
  const { record, players, module } = study;
  const { headline, detail } = describeResult(study);
  const numbers = numberMoves(study);
  const moments = decidingMoments(notes, performances ?? []).map((ply) => {
    const { seat, text } = notes[ply];
    const title = `${numbers[ply]}. ${writeMove(record.moves[ply], module)}`;
    const to = seat !== study.you && `${say("addressed")} ${players[seat].name}: `;
    const swing = say(swingOf(notes[ply]), { name: players[seat].name });
    return h(
      "li",
      h(
        "button.review-moment",
        { onclick: () => visit(ply) },
        h("b", swing),
        h("small", title, " · ", to, withWholeMoves(text[language])),
      ),
    );
  });
  const waiting =
    !performances && say("progress", { done: notes.length, total: record.moves.length });
  return h(
    "section.review-story.ui-panel",
    { "aria-label": say("story") },
    h("h2", headline),
    detail && h("p", detail),
    moments.length > 0 ? h("ol", moments) : h("p.ui-hint", waiting || say("noMoments")),
    button(say("fromTheStart"), () => visit(0), { primary: moments.length === 0 }),
  );
}
