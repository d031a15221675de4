/** Learning: every game's path, one path, or one lesson, as the address has it. */

import { fetchProgress } from "../../features/exercise/progress.js";
import { findGame, games } from "../../games/registry.js";
import { linkButton } from "../../ui/controls.js";
import { deadEnd, missingPage } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { fetchLessons, stopsOf } from "./course.js";
import { takeLesson } from "./lesson.js";
import { drawOverview } from "./overview.js";
import { drawPath } from "./path.js";
import { say } from "./words.js";

export const title = say("title");
export const styles = ["./paths.css", "./lesson.css"].map((name) => new URL(name, import.meta.url));

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openLearning(visit) {
  const { params, signal } = visit;
  const game = findGame(params.game);
  if (params.game && !game) return missingPage();
  const shown = game ? [game] : games;
  const [progressIn, ...lessons] = await Promise.all([fetchProgress(), ...shown.map(fetchLessons)]);
  signal.throwIfAborted();
  const paths = shown.map((game, i) => {
    const { done, assigned } = progressIn(game);
    return { game, stops: stopsOf(game, lessons[i], done, assigned) };
  });
  if (!game) return drawOverview(paths);
  const [{ stops }] = paths;
  setTitle(game.title, title);
  if (!params.lesson) return drawPath(game, stops);
  const stop = stops.find(({ id }) => id === params.lesson);
  if (!stop) return missingPage();
  setTitle(stop.title, game.title);
  // The profile sends people straight to the lesson that they need.
  const isOpen = stop.standing !== "locked" || visit.query.has("open");
  if (isOpen) return takeLesson(visit, game, stop, stops[stop.number]);
  const way = linkButton(say("toPath"), `/learn/${game.name}`, { primary: true });
  return deadEnd(
    say("lockedTitle"),
    say("lockedHint", { title: stops[stop.number - 2].title }),
    way,
  );
}
