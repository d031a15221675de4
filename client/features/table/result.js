/** What a result means for one seat. */

/** @import { Result } from "../../net/protocol.js" */

/**
 * At a larger table, those who share the last place by the rules have half a point each.
 * @param {Result} result
 * @param {number} seat
 * @returns {"won" | "lost" | "drawn" | "called_off"}
 */
export function outcomeFor({ scores }, seat) {
  if (!scores) return "called_off";
  if (scores[seat] === 0) return "lost";
  return scores[seat] < 1 ? "drawn" : "won";
}

/** @param {number} change To a rating. */
export function signed(change) {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** @param {number} score In halves, as a crosstable has it. */
export function points(score) {
  return score % 1 ? `${Math.floor(score) || ""}½` : `${score}`;
}
