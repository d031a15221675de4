/** "Show me": where a move leads, and then where the better one would have. */

import { demonstrate, isFault, nameMove } from "./index.js";
import { say } from "./words.js";

/** @import { Explanation } from "../../net/protocol.js" */
/** @import { Player } from "../table/plate.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Advice } from "./card.js" */

/** @param {Explanation} explanation */
export function worthShowing(explanation) {
  return isFault(explanation) || (explanation.motif !== null && explanation.played.length > 1);
}

/**
 * @param {Table} table
 * @param {Explanation} explanation
 * @param {{bottom: number, players: Player[], signal: AbortSignal}} setting
 * @param {(caption: Advice) => void} tell Called as each line begins.
 */
export async function compareLines(table, explanation, setting, tell) {
  const { seat } = explanation.played[0];
  for (const which of /** @type {const} */ (["played", "better"])) {
    if (setting.signal.aborted || (which === "better" && !isFault(explanation))) return;
    const moves = explanation[which].map(({ move }) => nameMove(move, table.module));
    const text = which === "played" ? explanation.text : moves.join(" → ");
    tell({ heading: say(`${which}Line`), text });
    await demonstrate(table, explanation, which, { seat, ...setting });
  }
}
