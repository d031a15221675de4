/** Learning: every game's path, one path, or one lesson, as the address has it. */

import { fetchProgress } from "../../features/exercise/progress.js";
import { findGame, games } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";
import { loadStyles } from "../../net/loading.js";
import { deadEnd, missingPage } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { fetchLessons, stopsOf } from "./course.js";
import { takeLesson } from "./lesson.js";
import { drawOverview } from "./overview.js";
import { drawPath } from "./path.js";
import { say } from "./words.js";

/** @import { Visit } from "../../ui/page.js" */

/** @param {Visit} visit */
export default async function openLearning(visit) {
  const { element, params, signal } = visit;
  const game = findGame(params.game);
  if (params.game && !game) return void fill(element, missingPage());
  const shown = game ? [game] : games;
  const [doneIn, lessons] = await Promise.all([
    fetchProgress(),
    Promise.all(shown.map(fetchLessons)),
    loadStyles(new URL("./paths.css", import.meta.url)),
    loadStyles(new URL("./lesson.css", import.meta.url)),
  ]);
  if (signal.aborted) return;
  const paths = shown.map((game, i) => ({ game, stops: stopsOf(game, lessons[i], doneIn(game)) }));
  if (!game) {
    setTitle(say("title"));
    return void fill(element, drawOverview(paths));
  }
  const [{ stops }] = paths;
  if (!params.lesson) {
    setTitle(game.title, say("title"));
    return void fill(element, drawPath(game, stops));
  }
  const stop = stops.find(({ id }) => id === params.lesson);
  if (!stop) return void fill(element, missingPage());
  setTitle(stop.title, game.title);
  if (stop.standing !== "locked") return takeLesson(visit, game, stop, stops[stop.number]);
  const way = html("a", { class: "ui-button primary", href: `/learn/${game.name}` }, say("toPath"));
  const hint = say("lockedHint", { title: stops[stop.number - 2].title });
  fill(element, deadEnd(say("lockedTitle"), hint, way));
}
