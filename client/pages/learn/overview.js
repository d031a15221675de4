/** The front page of learning: each game's path, the puzzles and the rules. */

import { h } from "../../lib/render.js";
import { linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { nextStop } from "./course.js";
import { pathHead } from "./path.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Stop } from "./course.js" */

/** @param {{game: Game, stops: Stop[]}[]} paths */
export function drawOverview(paths) {
  const rules = paths.map(({ game }) => linkButton(game.title, `/rules/${game.name}`));
  const puzzles = [
    linkButton(say("daily"), "/puzzles/daily"),
    linkButton(say("allPuzzles"), "/puzzles"),
  ];
  return h(
    "div.ui-page.learn",
    h("header", h("h1", say("heading")), h("p", say("welcome"))),
    h("div.learn-cards", paths.map(pathCard)),
    h(
      "div.learn-cards",
      shelf("bulb", say("puzzles"), say("puzzlesHint"), puzzles),
      shelf("book", say("rules"), say("rulesHint"), rules),
    ),
  );
}

/** @param {{game: Game, stops: Stop[]}} path */
function pathCard({ game, stops }) {
  const next = nextStop(stops);
  const begun = stops.some(({ standing }) => standing === "done");
  const onward = next && linkButton(say(begun ? "carryOn" : "begin"), next.href, { primary: true });
  return h(
    "section.learn-card.ui-panel",
    { "aria-label": game.title },
    pathHead(game, stops, "h2"),
    h("div.ui-buttons", onward, linkButton(say("toPath"), `/learn/${game.name}`)),
  );
}

/**
 * @param {IconName} picture
 * @param {string} title
 * @param {string} hint
 * @param {import("../../lib/render.js").Content} links
 */
function shelf(picture, title, hint, links) {
  return h(
    "section.learn-card.ui-panel",
    h("div", h("h2", icon(picture), title), h("p", hint)),
    h("div.learn-links", links),
  );
}
