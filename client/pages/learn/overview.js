/** The front page of learning: each game's path, the puzzles and the rules. */

import { html } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";
import { nextStop } from "./course.js";
import { emblem } from "./emblem.js";
import { pathMeter } from "./path.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Stop } from "./course.js" */

/** @param {{game: Game, stops: Stop[]}[]} paths */
export function drawOverview(paths) {
  const rules = paths.map(({ game }) => link(`/rules/${game.name}`, game.title));
  const puzzles = [link("/puzzles/daily", say("daily")), link("/puzzles", say("allPuzzles"))];
  return html(
    "div",
    { class: "learn" },
    html("header", {}, html("h1", {}, say("heading")), html("p", {}, say("welcome"))),
    html("div", { class: "learn-cards" }, ...paths.map(pathCard)),
    html(
      "div",
      { class: "learn-cards" },
      shelf("bulb", say("puzzles"), say("puzzlesHint"), puzzles),
      shelf("book", say("rules"), say("rulesHint"), rules),
    ),
  );
}

/**
 * @param {string} href
 * @param {string} label
 */
function link(href, label) {
  return html("a", { class: "ui-button", href }, label);
}

/** @param {{game: Game, stops: Stop[]}} path */
function pathCard({ game, stops }) {
  const next = nextStop(stops);
  const begun = stops.some(({ standing }) => standing === "done");
  const onward = next && link(next.href, say(begun ? "carryOn" : "begin"));
  onward?.classList.add("primary");
  return html(
    "section",
    { class: "learn-card ui-panel", "aria-label": game.title },
    html(
      "div",
      { class: "learn-lead" },
      emblem(game),
      html("div", {}, html("h2", {}, game.title), html("p", {}, game.blurb)),
    ),
    pathMeter(stops),
    html("div", { class: "ui-buttons" }, onward, link(`/learn/${game.name}`, say("toPath"))),
  );
}

/**
 * @param {IconName} picture
 * @param {string} title
 * @param {string} hint
 * @param {HTMLElement[]} links
 */
function shelf(picture, title, hint, links) {
  return html(
    "section",
    { class: "learn-card ui-panel" },
    html("div", {}, html("h2", {}, icon(picture), title), html("p", {}, hint)),
    html("div", { class: "learn-links" }, ...links),
  );
}
