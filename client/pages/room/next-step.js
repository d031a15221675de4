/** What to do once a game is over. One thing is put forward, and the menu has the others. */

import { hasOpponents } from "./opponents.js";

/** @import { State } from "../../net/protocol.js" */

/** @typedef {"rematch" | "newOpponent" | "review" | "leave"} Step */

/** @param {State} state */
export function mayReview({ result, ply }) {
  return Boolean(result?.scores) && ply > 0;
}

/**
 * @param {State} state
 * @returns {Step[]} The one to put forward comes first. None while the game goes on.
 */
export function nextSteps(state) {
  const { result, you, seats, origin, clock } = state;
  if (!result) return [];
  if (you === null) return [mayReview(state) ? "review" : "leave"];
  if (state.arranged?.verdict) return ["leave"];
  const strangers = origin === "seek" || (state.public && hasOpponents(state));
  const elsewhere = strangers ? "newOpponent" : "leave";
  const others = seats.filter(({ kind }, seat) => seat !== you && kind === "human");
  const opponent = seats.length === 2 ? others[0] : undefined;
  if (opponent?.left) return [elsewhere];
  // A friend may come back to a request, as may anyone who plays across days.
  const gone = strangers && opponent && !opponent.online && clock?.kind !== "days";
  const declined = !seats[you].rematch && seats.some((seat) => seat.declined_rematch);
  const asked = others.some(({ rematch }) => rematch);
  if ((gone || declined) && !asked) return [elsewhere, "rematch"];
  return strangers ? ["rematch", "newOpponent"] : ["rematch"];
}
