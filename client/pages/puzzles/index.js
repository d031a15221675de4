/** Puzzles: the overview of one game's, or the one that the address names. */

import { ExerciseRunner } from "../../features/exercise/index.js";
import { banner } from "../../features/exercise/ornaments.js";
import { fetchPractice, recordTry } from "../../features/exercise/practice.js";
import { fetchProgress, recordDone } from "../../features/exercise/progress.js";
import { seatLearner } from "../../features/exercise/setting.js";
import { loadTable } from "../../features/table/table.js";
import { findGame, games } from "../../games/registry.js";
import { navigate } from "../../lib/history.js";
import { language } from "../../lib/language.js";
import { request } from "../../net/api.js";
import { missingPage } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { addressOf, HARDEST, nextFor } from "./collection.js";
import { drawOverview } from "./overview.js";
import { themeOf } from "./themes.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Exercise } from "../../features/exercise/judge.js" */
/** @import { Visit } from "../../ui/page.js" */
/** @import { Collection, Puzzle } from "./collection.js" */

export const title = say("title");
export const styles = [new URL("./puzzles.css", import.meta.url)];

/** @param {Visit} visit */
export default async function openPuzzles(visit) {
  const { params, query } = visit;
  const game = findGame(query.get("game") ?? "") ?? games[0];
  /** @type {Promise<{puzzles: import("../../net/protocol.js").Puzzle[], daily: string, ratings: number[]}>} */
  const fetching = request("GET", `puzzles/${game.name}`);
  const [served, doneIn, practice] = await Promise.all([
    fetching,
    fetchProgress(),
    fetchPractice(),
  ]);
  const puzzles = served.puzzles.map((each, at) => ({
    ...each,
    number: at + 1,
    rating: served.ratings[each.difficulty - 1],
  }));
  const [daily, mine] = [puzzles.find(({ id }) => id === served.daily), practice[game.name]];
  const tried = new Set(mine?.tried);
  const rating = tried.size > 0 ? mine?.rating : undefined;
  const collection = { game, puzzles, daily, solved: doneIn(game).done, tried, rating };
  if (!params.id) return drawOverview(collection, mine, query.get("theme"));
  const puzzle = params.id === "daily" ? daily : puzzles.find(({ id }) => id === params.id);
  return puzzle ? pose(visit, collection, puzzle) : missingPage();
}

/** @type {(puzzle: Puzzle, side: string | undefined, module: GameModule<unknown>) => Exercise} */
function exerciseOf({ position, solution, theme: name, told }, side, module) {
  const theme = themeOf(name);
  const success = theme ? say("revealed", theme) : "";
  if (told) {
    const cards = new Intl.ListFormat(language).format(told.map(module.describeMove));
    return {
      kind: "rule",
      position,
      solution,
      success,
      prompt: say("findWin", { cards }),
      retry: say("noWin"),
    };
  }
  const prompt = `${say("toMove", { side: side ?? "" })} ${say(module.rollIn ? "findTurn" : "find")}`;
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
  const theme = query.get("theme");
  const onSolved = () => {
    solved.add(puzzle.id);
    recordDone(game, puzzle.id);
  };
  /** @type {Promise<unknown> | undefined} */
  let counting;
  /** @param {boolean} isSolved */
  function onFirstTry(isSolved) {
    counting = recordTry(`puzzles/${game.name}/${puzzle.id}`, isSolved).then((answer) => {
      collection.rating = answer?.rating ?? collection.rating;
      redraw();
    });
  }
  async function act() {
    await counting;
    if (!signal.aborted) navigate(addressOf(game, theme, nextFor(collection, theme, puzzle)));
  }
  const back = { href: addressOf(game, theme), label: say("all") };
  const assignment = {
    game,
    module,
    setting,
    exercise: exerciseOf(puzzle, game.sides[setting.seat], module),
    get banner() {
      const { rating } = collection;
      const grade = say("grade", { difficulty: puzzle.difficulty, hardest: HARDEST });
      return banner(back, title, rating === undefined ? grade : say("ratingNow", { rating }));
    },
    optional: true,
    onSolved,
    onFirstTry,
    next: { label: say("next"), act },
  };
  return new ExerciseRunner(assignment, { signal, redraw }).view;
}
