/** One game's trail of lessons, which ends in a rated game. */

import { meter } from "../../features/exercise/ornaments.js";
import { miniBoard } from "../../games/mini-board.js";
import { h } from "../../lib/render.js";
import { loadModule } from "../../net/loading.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { isQuiz, nextStop } from "./course.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Stop } from "./course.js" */

/**
 * The game's name, and how far along its path I am.
 * @param {Game} game
 * @param {Stop[]} stops
 * @param {"h1" | "h2"} heading
 */
export function pathHead(game, stops, heading) {
  const done = stops.filter(({ standing }) => standing === "done").length;
  const words = h("div", h(heading, game.title), h("p", game.blurb));
  return [
    h("div.learn-lead", miniBoard(game, "learn-emblem"), words),
    meter(done, stops.length, say("lessonsDone", { done, count: stops.length })),
  ];
}

/**
 * @param {Game} game
 * @param {boolean} primary
 */
export function ratedButton(game, primary) {
  const offer = async () => (await loadModule(import("../home/rated.js"))).offerRatedGame(game);
  return button(say("playRated"), offer, { primary });
}

/**
 * @param {Game} game
 * @param {Stop[]} stops
 */
export function drawPath(game, stops) {
  const next = nextStop(stops);
  const finish = h(
    "li.learn-finish",
    h("span.learn-stone", icon("cup")),
    ratedButton(game, stops.at(-1)?.standing === "done"),
  );
  const trail = stops.map((stop) => drawStop(stop, stop === next));
  const ways = [
    linkButton(say("allPaths"), "/learn"),
    linkButton(say("rules"), `/rules/${game.name}`),
  ];
  return h(
    "div.ui-page.learn.learn-path",
    h("header", pathHead(game, stops, "h1"), h("div.ui-buttons", ways)),
    h("ol.learn-trail", { "aria-label": say("title") }, trail, finish),
  );
}

/**
 * @param {Stop} stop
 * @param {boolean} current
 */
function drawStop(stop, current) {
  const { standing, href, number, title, exercises } = stop;
  const face = { done: icon("tick"), open: number, locked: icon("lock") }[standing];
  const about = isQuiz(stop) ? say("quizOpen") : say("exercises", { count: exercises.length });
  const content = [
    h("span.learn-stone", { "aria-hidden": "true" }, face),
    h("span", h("b", title), h("small", standing === "open" ? about : say(standing))),
  ];
  return h(
    "li",
    { "data-standing": standing },
    standing === "locked"
      ? h("div", content)
      : h("a", { href, "aria-current": current && "step" }, content, icon("forward")),
  );
}
