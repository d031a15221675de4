/** One game's trail of lessons, which ends in a rated game. */

import { meter } from "../../features/exercise/ornaments.js";
import { html } from "../../lib/dom.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/button.js";
import { icon } from "../../ui/icons.js";
import { isQuiz, nextStop } from "./course.js";
import { emblem } from "./emblem.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Stop } from "./course.js" */

/** @param {Stop[]} stops */
export function pathMeter(stops) {
  const done = stops.filter(({ standing }) => standing === "done").length;
  return meter(done, stops.length, say("lessonsDone", { done, count: stops.length }));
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
  const finish = html(
    "li",
    { class: "learn-finish" },
    html("span", { class: "learn-stone" }, icon("cup")),
    ratedButton(game, stops.at(-1)?.standing === "done"),
  );
  return html(
    "div",
    { class: "learn learn-path" },
    html(
      "header",
      {},
      html(
        "div",
        { class: "learn-lead" },
        emblem(game),
        html("div", {}, html("h1", {}, game.title), html("p", {}, game.blurb)),
      ),
      pathMeter(stops),
      html(
        "div",
        { class: "ui-buttons" },
        html("a", { class: "ui-button", href: "/learn" }, say("allPaths")),
        html("a", { class: "ui-button", href: `/rules/${game.name}` }, say("rules")),
      ),
    ),
    html(
      "ol",
      { class: "learn-trail", "aria-label": say("title") },
      ...stops.map((stop) => drawStop(stop, stop === next)),
      finish,
    ),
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
    html("span", { class: "learn-stone", "aria-hidden": "true" }, face),
    html(
      "span",
      {},
      html("b", {}, title),
      html("small", {}, standing === "open" ? about : say(standing)),
    ),
  ];
  return html(
    "li",
    { "data-standing": standing },
    standing === "locked"
      ? html("div", {}, ...content)
      : html("a", { href, "aria-current": current && "step" }, ...content, icon("forward")),
  );
}
