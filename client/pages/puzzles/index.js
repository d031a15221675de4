/** Shashki puzzles: the list, or the one that the address names. */

import { ExerciseRunner } from "../../features/exercise/index.js";
import { banner } from "../../features/exercise/ornaments.js";
import { fetchProgress, recordDone } from "../../features/exercise/progress.js";
import { seatLearner } from "../../features/exercise/setting.js";
import { loadTable } from "../../features/table/table.js";
import { findGame } from "../../games/registry.js";
import { navigate } from "../../lib/history.js";
import { missingPage } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { addressOf, fetchPuzzles, HARDEST, nextUnsolved, THEMES, whoMoves } from "./collection.js";
import { drawList } from "./list.js";
import { say } from "./words.js";

/** @import { Exercise } from "../../features/exercise/judge.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Visit } from "../../ui/page.js" */
/** @import { Collection, Puzzle } from "./collection.js" */

export const title = say("title");
export const styles = [new URL("./puzzles.css", import.meta.url)];

/** @param {Visit} visit */
export default async function openPuzzles(visit) {
  const { params, query } = visit;
  const game = /** @type {Game} */ (findGame("shashki"));
  const [{ puzzles, daily }, doneIn] = await Promise.all([fetchPuzzles(game), fetchProgress()]);
  const collection = { game, puzzles, daily, solved: doneIn(game).done };
  if (!params.id) return () => drawList(collection, query);
  const puzzle = params.id === "daily" ? daily : puzzles.find(({ id }) => id === params.id);
  return puzzle ? pose(visit, collection, puzzle) : missingPage();
}

/**
 * @param {Puzzle} puzzle
 * @returns {Exercise}
 */
function exerciseOf(puzzle) {
  const { position, solution } = puzzle;
  const theme = THEMES.find((known) => known === puzzle.theme);
  const success = theme ? say("revealed", { theme: say(theme), idea: say(`${theme}Idea`) }) : "";
  const prompt = `${whoMoves(puzzle)}. ${say("find")}`;
  return { kind: "tactic", position, solution, prompt, success };
}

/**
 * @param {Visit} visit
 * @param {Collection} collection
 * @param {Puzzle} puzzle
 */
async function pose({ query, signal, redraw }, collection, puzzle) {
  const { game, daily, solved } = collection;
  const [module, setting] = await Promise.all([
    loadTable(game),
    seatLearner(game, puzzle.position),
  ]);
  signal.throwIfAborted();
  const title = puzzle === daily ? say("daily") : say("numbered", { number: puzzle.number });
  setTitle(title);
  const onSolved = () => {
    solved.add(puzzle.id);
    recordDone(game, puzzle.id);
  };
  const act = () => navigate(addressOf(nextUnsolved(collection, query, puzzle.number), query));
  const back = { href: addressOf(undefined, query), label: say("all") };
  const grade = say("grade", { difficulty: puzzle.difficulty, hardest: HARDEST });
  const assignment = {
    game,
    module,
    setting,
    exercise: exerciseOf(puzzle),
    banner: banner(back, title, grade),
    optional: true,
    onSolved,
    next: { label: say("next"), act },
  };
  return new ExerciseRunner(assignment, { signal, redraw }).view;
}
