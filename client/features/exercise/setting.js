import { api } from "../../net/api.js";
import { sidesOf } from "../table/players.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */

/**
 * A position with the learner in the seat that is to move, as a `Sandbox` loads it.
 * @param {Game} game
 * @param {unknown} position
 * @param {import("./judge.js").Past} [more]
 */
export async function seatLearner(game, position, { variants, past } = {}) {
  const { turn, seats } = await api.engine(
    { game: game.name, position, variants, moves: past },
    { ask: "scene" },
  );
  const seat = turn ?? 0;
  const players = sidesOf(game, seats).map((side, index) => {
    const note = game.sides[index] ?? "";
    if (index === seat) return { ...side, name: say("you"), note };
    return { ...side, name: seats > 2 ? side.name : say("opponent"), note, computer: true };
  });
  return { position, variants, past, seat, players };
}

/** @typedef {Awaited<ReturnType<typeof seatLearner>>} LearnerSetting */
