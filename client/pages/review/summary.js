/** What the notes add up to for each player: accuracy, errors, luck and turning points. */

import { drawVerdict } from "../../coach/index.js";
import { html } from "../../lib/dom.js";
import { button } from "../../ui/button.js";
import { numberMoves, writeMove } from "./moves.js";
import { say } from "./words.js";

/** @import { Study } from "./index.js" */
/** @import { Note, Performance } from "./source.js" */

const FAULTS = /** @type {const} */ (["inaccuracy", "mistake", "blunder"]);
/** Over a whole game, less luck than this either way counts as none. */
const EVEN_LUCK = 0.05;

/**
 * @param {Study} study
 * @param {Note[]} notes
 * @param {Performance[]} performances
 * @param {{visit: (ply: number) => void, retry: (ply: number) => void}} actions
 * @returns {HTMLElement[]} Mine first.
 */
export function drawSummary(study, notes, performances, { visit, retry }) {
  const { record, module, players, you } = study;
  const numbers = numberMoves(study);
  const withDice = record.moves.some(({ dice }) => dice?.length);

  /** @param {number} ply */
  const turningPoint = (ply) =>
    html(
      "li",
      {},
      html(
        "button",
        { onclick: () => visit(ply) },
        html("span", {}, `${numbers[ply]}. ${writeMove(record.moves[ply], module)}`),
        drawVerdict(notes[ply]),
      ),
      button(say("retry"), () => retry(ply)),
    );

  const cards = performances.map((performance, seat) => {
    const { accuracy, verdicts, turning_points: turns } = performance;
    const counts = FAULTS.map((verdict) => {
      const count = verdicts[verdict];
      const tone = { "data-tone": count > 0 && verdict };
      return html("li", {}, html("b", tone, count), " ", say(verdict, { count }));
    });
    return html(
      "section",
      { class: "review-player ui-panel", "aria-label": players[seat].name },
      html(
        "header",
        {},
        html("h2", {}, html("bdi", {}, players[seat].name)),
        accuracy !== null &&
          html(
            "p",
            {},
            say("accuracy"),
            " ",
            html("b", { class: "review-accuracy" }, `${Math.round(accuracy)}%`),
          ),
      ),
      html("ul", { class: "review-counts" }, ...counts),
      withDice && luckAndSkill(performance),
      turns.length > 0 && html("h3", {}, say("turningPoints")),
      turns.length > 0 && html("ul", { class: "review-turns" }, ...turns.map(turningPoint)),
    );
  });
  const first = you ?? 0;
  return [...cards.slice(first), ...cards.slice(0, first)];
}

/** @param {Performance} performance */
function luckAndSkill({ luck, loss }) {
  const [rolled, lost] = [luck, loss].map((share) => Math.round(100 * Math.abs(share)));
  const fortune = luck > 0 ? "lucky" : "unlucky";
  const dice = say(Math.abs(luck) < EVEN_LUCK ? "evenLuck" : fortune, {
    points: say("points", { count: rolled }),
  });
  const moves = say(lost === 0 ? "flawless" : "gaveUp", { points: say("points", { count: lost }) });
  return html(
    "div",
    { class: "review-luck" },
    html("p", {}, html("b", {}, say("luck")), " ", dice),
    html("p", {}, html("b", {}, say("skill")), " ", moves),
  );
}
