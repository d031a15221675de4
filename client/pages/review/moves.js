/** The game's moves, each a way to its position, with the coach's mark on the faulty ones. */

import { drawVerdict, isFault, nameMove } from "../../coach/index.js";
import { html } from "../../lib/dom.js";
import { say } from "../../table/words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Study } from "./index.js" */
/** @import { GameRecord, Note } from "./source.js" */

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
    if (ply === 0 || module.openHand || seat <= moves[ply - 1].seat) number += 1;
    return number;
  });
}

export class MoveIndex {
  #marked = 0;
  #buttons;

  /**
   * @param {Study} study
   * @param {(ply: number) => void} go
   */
  constructor(study, go) {
    const { record, module, players } = study;
    this.#buttons = record.moves.map((made, ply) =>
      html(
        "button",
        { "data-seat": made.seat, onclick: () => go(ply) },
        module.openHand && html("bdi", {}, players[made.seat].name),
        html("span", {}, writeMove(made, module)),
      ),
    );
    /** @type {HTMLElement[]} */
    const rounds = [];
    numberMoves(study).forEach((number, ply) => {
      rounds[number - 1] ??= html("li");
      rounds[number - 1].append(this.#buttons[ply]);
    });
    const look = { class: "review-moves ui-panel", "aria-label": say("moves") };
    this.element = html("ol", { ...look, hidden: rounds.length === 0 }, ...rounds);
  }

  /** @param {Note[]} notes */
  mark(notes) {
    for (; this.#marked < notes.length; this.#marked += 1) {
      const note = notes[this.#marked];
      if (isFault(note)) this.#buttons[this.#marked].append(drawVerdict(note));
    }
  }

  /** @param {number} ply Its button is the list's one stop for Tab. */
  point(ply) {
    const nearest = this.#buttons[ply] ?? this.#buttons.at(-1);
    if (!nearest) return;
    this.#buttons.forEach((each, index) => {
      each.ariaCurrent = index === ply ? "step" : null;
      each.tabIndex = each === nearest ? 0 : -1;
    });
    const list = this.element;
    if (list.contains(document.activeElement)) nearest.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would take a phone's page away from the board.
    const top = nearest.offsetTop - list.scrollTop;
    if (top < 0 || top + nearest.offsetHeight > list.clientHeight) {
      list.scrollTop = nearest.offsetTop - (list.clientHeight - nearest.offsetHeight) / 2;
    }
  }
}
