/** How the coach's answers are shown, wherever they are asked for. */

import { h } from "../../lib/render.js";
import { pause } from "../../lib/time.js";
import { loadStyles } from "../../net/loading.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Explanation, Verdict } from "../../net/protocol.js" */
/** @import { Player } from "../table/plate.js" */
/** @import { Table } from "../table/table.js" */

await loadStyles(new URL("./coach.css", import.meta.url));

const SYMBOLS = {
  best: "★",
  good: "✓",
  slight: "≈",
  forced: "→",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};
/** How long an arrow stands before its move is made, and how long the move is given. */
const [ARROW_MS, MOVE_MS] = [900, 700];
/** A hyphen between two squares, where a line must not break. */
const HYPHENATED_MOVE = /(\w\d-\w\d)/;

/** @param {{verdict: Verdict, forced?: boolean, motif?: string | null}} judged */
export function drawVerdict(judged) {
  // A motif on a good move is a fault too small to count, and is not to be read as praise.
  const graded = judged.verdict === "good" && judged.motif ? "slight" : judged.verdict;
  const verdict = judged.forced && !judged.motif ? "forced" : graded;
  const symbol = h("span", { "aria-hidden": "true" }, SYMBOLS[verdict]);
  return h("strong.coach-verdict", { "data-verdict": verdict }, symbol, say(verdict));
}

/** @param {string} text */
export function withWholeMoves(text) {
  return text.split(HYPHENATED_MOVE).map((part, i) => (i % 2 ? h("span.coach-move", part) : part));
}

/** @param {{verdict: Verdict}} explanation Whether the move lost enough to be worth another try. */
export function isFault({ verdict }) {
  return verdict !== "best" && verdict !== "good";
}

/**
 * @param {string} move
 * @param {GameModule<unknown>} module
 * @returns {string} As the move list writes it, or in words where there is no such list.
 */
export function nameMove(move, module) {
  return module.listsMoves ? move : module.describeMove(move);
}

/**
 * @param {Pick<Explanation, "verdict" | "best">} explanation
 * @param {GameModule<unknown>} module
 * @returns {string} Empty after a move that was good enough.
 */
export function describeBetter(explanation, module) {
  return isFault(explanation) ? say("better", { move: nameMove(explanation.best, module) }) : "";
}

/**
 * Play one of an explanation's lines, and leave its last position on the board until the table is
 * next shown a scene. Once `signal` is aborted the table is not touched again.
 * @param {Table} table
 * @param {Explanation} explanation
 * @param {"played" | "better"} which
 * @param {{seat: number, bottom?: number, players: Player[], signal?: AbortSignal}} setting
 */
export async function demonstrate(table, explanation, which, setting) {
  const { seat, bottom = seat, players, signal } = setting;
  const line = explanation[which];
  const firstTone = which === "played" && isFault(explanation) ? "bad" : "good";
  /** @param {number} step How many of the line's moves have been made. */
  const show = (step) => {
    const last = step > 0 ? line[step - 1] : null;
    const view = last ? last.view : explanation.before;
    const turn = line[step]?.seat ?? null;
    table.showAside({ view, you: seat, bottom, subject: seat, turn, last, step }, players);
  };

  if (signal?.aborted) return;
  table.cut();
  show(0);
  for (const [index, { move }] of line.entries()) {
    table.annotate({ moves: [{ move, tone: index === 0 ? firstTone : "plain" }] });
    await pause(ARROW_MS, signal);
    if (signal?.aborted) return;
    show(index + 1);
    await pause(MOVE_MS, signal);
    if (signal?.aborted) return;
  }
  await pause(ARROW_MS, signal);
}
