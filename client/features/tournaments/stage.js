/** Where a tournament has got to, in a few words. */

import { playerName } from "./crosstable.js";
import { say } from "./words.js";

/** @param {import("../../net/protocol.js").TournamentReport} report */
export function describeStage({ status, rounds, planned_rounds: planned, players }) {
  if (status === "waiting") return say("waiting");
  if (status === "playing") {
    const number = Math.max(1, rounds.length);
    return say("roundOf", { number, count: Math.max(number, planned) });
  }
  const first = players.filter(({ place }) => place === 1);
  const isDecided = first.length > 0 && first.length < players.length;
  return isDecided ? say("wonBy", { names: first.map(playerName).join(", ") }) : say("over");
}
