import { api } from "../../net/api.js";
import { sidesOf } from "../table/players.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */

/**
 * A position with the learner in the seat that is to move, as a `Sandbox` loads it.
 * @param {Game} game
 * @param {unknown} position
 */
export async function seatLearner(game, position) {
  const { turn, seats } = await api.engine({ game: game.name, position }, { ask: "scene" });
  const seat = turn ?? 0;
  const players = sidesOf(game, seats).map((side, index) => {
    const note = game.sides[index] ?? "";
    if (index === seat) return { ...side, name: say("you"), note };
    return { ...side, name: seats > 2 ? side.name : say("opponent"), note, computer: true };
  });
  return { position, seat, players };
}

/** @typedef {Awaited<ReturnType<typeof seatLearner>>} LearnerSetting */
