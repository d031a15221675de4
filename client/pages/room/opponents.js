/** The way from a table to adding or blocking those who sit at it, or to finding someone else. */

import { catalogue } from "../../lib/language.js";
import { loadModule } from "../../net/loading.js";

/** @import { State } from "../../net/protocol.js" */

export const say = catalogue({
  addOrBlock: { en: "Add or block a player", ru: "Добавить или заблокировать" },
  addToPeople: { en: "Add to people", ru: "В знакомые" },
});

/** @param {State} state */
export function hasOpponents({ you, seats, origin }) {
  if (you === null || origin === "one_device") return false;
  return seats.some(({ kind, left }, seat) => seat !== you && kind === "human" && !left);
}

/** @param {State} state Those who play by invitation are added unasked. */
export function mayAddStrangers(state) {
  const strangers = state.public || state.origin === "seek";
  return strangers && state.status === "over" && hasOpponents(state);
}

/** @param {State} state */
export async function showOpponents({ code }) {
  await (await loadModule(import("../../features/people/opponents.js"))).showOpponents(code);
}

/** @type {(game: import("../../games/registry.js").Game, rated: boolean) => Promise<void>} */
export async function findOpponent(game, rated) {
  await (await loadModule(import("../home/seek.js"))).playAnyone(game, rated);
}
