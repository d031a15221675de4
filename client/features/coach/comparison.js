/** "Show me": where a move leads, and then where the better one would have. */

import { demonstrate, isFault, nameMove } from "./index.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Explanation } from "../../net/protocol.js" */
/** @import { Player } from "../table/plate.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Advice } from "./card.js" */

/** @param {Explanation} explanation */
export function worthShowing(explanation) {
  return isFault(explanation) || (explanation.motif !== null && explanation.played.length > 1);
}

/**
 * @param {Explanation} explanation
 * @param {{table: Table, module: GameModule<unknown>, tell: (advice: Advice) => void}} stage
 * @param {{bottom: number, players: Player[], signal: AbortSignal}} setting
 */
export async function compareLines(explanation, { table, module, tell }, setting) {
  const { seat } = explanation.played[0];
  for (const which of /** @type {const} */ (["played", "better"])) {
    if (setting.signal.aborted || (which === "better" && !isFault(explanation))) return;
    const moves = explanation[which].map(({ move }) => nameMove(move, module));
    const text = which === "played" ? explanation.text : moves.join(" → ");
    tell({ heading: say(`${which}Line`), text });
    await demonstrate(table, explanation, which, { seat, ...setting });
  }
}
