/** The game's moves, each a way to its position, with the coach's mark on the faulty ones. */

import { drawVerdict, isFault, nameMove } from "../../features/coach/index.js";
import { say } from "../../features/table/words.js";
import { h, once } from "../../lib/render.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Content } from "../../lib/render.js" */
/** @import { Study } from "./index.js" */
/** @import { GameRecord, Note } from "../../net/protocol.js" */

/**
 * @param {GameRecord["moves"][number]} made
 * @param {GameModule<unknown>} module
 * @returns {string} Short enough for a list: with dice, the roll and the move's notation.
 */
export function writeMove({ move, dice }, module) {
  if (!dice?.length) return nameMove(move, module);
  return `(${dice.join("–")}) ${move === "pass" ? module.describeMove(move) : move}`;
}

/**
 * @param {Study} study
 * @returns {number[]} Each move's number: its round's where seats take strict turns, else its own.
 */
export function numberMoves({ record: { moves }, module }) {
  let number = 0;
  return moves.map(({ seat }, ply) => {
    if (ply === 0 || module.openHand || seat < moves[ply - 1].seat) number += 1;
    return number;
  });
}

/**
 * @param {Study} study
 * @param {Note[]} notes
 * @param {number} present Its button is the list's one stop for Tab.
 * @param {(ply: number) => void} go
 */
export function moveIndex(study, notes, present, go) {
  const { moves } = study.record;
  const nearest = Math.min(present, moves.length - 1);
  /** @type {Content[][]} */
  const rounds = [];
  numberMoves(study).forEach((number, ply) => {
    rounds[number - 1] ??= [];
    rounds[number - 1].push(
      once(entry, study, ply, notes[ply], ply === present, ply === nearest, go),
    );
  });
  const items = rounds.map((round) => h("li", round));
  const look = { class: "review-moves ui-panel", "aria-label": say("moves") };
  return moves.length > 0 && h("ol", look, items);
}

/**
 * @param {Study} study
 * @param {number} ply
 * @param {Note | undefined} note
 * @param {boolean} present
 * @param {boolean} nearest
 * @param {(ply: number) => void} go
 */
function entry({ record, module, players }, ply, note, present, nearest, go) {
  const made = record.moves[ply];
  const stop = { tabindex: nearest ? 0 : -1, whenDrawn: nearest && reveal };
  return h(
    "button",
    { "data-seat": made.seat, "aria-current": present && "step", ...stop, onclick: () => go(ply) },
    module.openHand && h("bdi.one-line", players[made.seat].name),
    h("span", writeMove(made, module)),
    note && isFault(note) && drawVerdict(note),
  );
}

/** @param {HTMLElement} move Not by `scrollIntoView`, which would take a phone's page off the board. */
function reveal(move) {
  const list = /** @type {HTMLElement} */ (move.closest("ol"));
  if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
  const top = move.offsetTop - list.scrollTop;
  if (top < 0 || top + move.offsetHeight > list.clientHeight) {
    list.scrollTop = move.offsetTop - (list.clientHeight - move.offsetHeight) / 2;
  }
}
