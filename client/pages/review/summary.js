/** What the notes add up to for each player: accuracy, errors, luck and turning points. */

import { drawVerdict } from "../../features/coach/index.js";
import { h } from "../../lib/render.js";
import { button } from "../../ui/controls.js";
import { numberMoves, writeMove } from "./moves.js";
import { say } from "./words.js";

/** @import { Study } from "./index.js" */
/** @import { Note, Performance } from "../../net/protocol.js" */

const FAULTS = /** @type {const} */ (["inaccuracy", "mistake", "blunder"]);
/** Over a whole game, less luck than this either way counts as none. */
const EVEN_LUCK = 0.05;
const [GREAT_LUCK, FLAWLESS] = [0.2, 0.005];

/**
 * @param {Study} study
 * @param {Note[]} notes
 * @param {Performance[]} performances
 * @param {{visit: (ply: number) => void, retry: (ply: number) => void}} actions
 * @returns Mine first.
 */
export function drawSummary(study, notes, performances, { visit, retry }) {
  const { record, module, players, you } = study;
  const numbers = numberMoves(study);
  const withDice = record.moves.some(({ dice }) => dice?.length);

  /** @param {number} ply */
  const turningPoint = (ply) =>
    h(
      "li",
      h(
        "button",
        { onclick: () => visit(ply) },
        h("span", `${numbers[ply]}. ${writeMove(record.moves[ply], module)}`),
        drawVerdict(notes[ply]),
      ),
      button(say("retry"), () => retry(ply)),
    );

  const cards = performances.map((performance, seat) => {
    const { accuracy, verdicts, turning_points: turns } = performance;
    const counts = FAULTS.map((verdict) => {
      const count = verdicts[verdict];
      const tone = { "data-tone": count > 0 && verdict };
      return h("li", h("b", tone, count), " ", say(verdict, { count }));
    });
    return h(
      "section.review-player.ui-panel",
      { "aria-label": players[seat].name },
      h(
        "header",
        h("h2.one-line", h("bdi", players[seat].name)),
        accuracy !== null &&
          h("p", say("accuracy"), " ", h("b.review-accuracy", `${Math.round(accuracy)}%`)),
      ),
      h("ul.review-counts", counts),
      withDice && luckAndSkill(performance),
      turns.length > 0 && h("h3", say("turningPoints")),
      turns.length > 0 && h("ul.review-turns", turns.map(turningPoint)),
    );
  });
  const first = you ?? 0;
  return [...cards.slice(first), ...cards.slice(0, first)];
}

/** @param {Performance} performance */
function luckAndSkill({ luck, loss }) {
  const [mild, strong] = /** @type {const} */ ([
    ["unlucky", "lucky"],
    ["veryUnlucky", "veryLucky"],
  ]);
  const fortune = (Math.abs(luck) < GREAT_LUCK ? mild : strong)[Number(luck > 0)];
  const dice = say(Math.abs(luck) < EVEN_LUCK ? "evenLuck" : fortune);
  const blame = loss > Math.abs(luck) ? "gaveUpMore" : "gaveUpLess";
  const moves = say(loss < FLAWLESS ? "flawless" : blame);
  return h(
    "div.review-luck",
    h("p", h("b", say("luck")), " ", dice),
    h("p", h("b", say("skill")), " ", moves),
  );
}
