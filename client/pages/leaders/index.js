/** The best settled ratings in each game, with the computer's levels to measure them by. */

import { games } from "../../games/registry.js";
import { fill, html, loadStyles } from "../../lib/dom.js";
import { lookUpGuest } from "../../net/guest.js";
import { fetchLeaderboard } from "../../net/ratings.js";
import { say as sayAtTable } from "../../table/words.js";
import { button } from "../../ui/button.js";
import { choice } from "../../ui/choice.js";
import { setTitle } from "../../ui/header.js";
import { icon } from "../../ui/icons.js";
import { offerRatedGame } from "../home/rated.js";
import { LEVELS } from "../home/start.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Leader, Leaderboard } from "../../net/ratings.js" */
/** @import { Visit } from "../../router.js" */

/** @param {Visit} visit */
export default async function openLeaders({ element, query }) {
  setTitle(say("title"));
  const [boards] = await Promise.all([
    Promise.all(games.map(({ name }) => fetchLeaderboard(name))),
    lookUpGuest(),
    loadStyles(new URL("./leaders.css", import.meta.url)),
  ]);
  const asked = games.findIndex(({ name }) => name === query.get("game"));
  const options = games.map(({ title }, value) => ({ value, label: title }));
  const chosen = choice(say("game"), options, Math.max(0, asked));
  const place = html("div", { class: "leaders-board" });
  const show = () => fill(place, ...board(games[chosen.value], boards[chosen.value]));
  chosen.element.addEventListener("change", () => {
    history.replaceState(null, "", `?game=${games[chosen.value].name}`);
    show();
  });
  show();
  const heading = [html("h1", {}, say("title")), html("p", {}, say("hint"))];
  fill(element, html("div", { class: "leaders" }, ...heading, chosen.element, place));
}

/**
 * @param {Game} game
 * @param {Leaderboard} leaderboard
 */
function board(game, { leaders, computer }) {
  const empty = html(
    "div",
    { class: "leaders-empty" },
    icon("cup"),
    html("h2", {}, say("empty")),
    html("p", {}, say("emptyHint")),
  );
  const levels = LEVELS.map((level) =>
    html("div", {}, html("dt", {}, sayAtTable(level)), html("dd", {}, computer[level])),
  );
  return [
    html("div", { class: "ui-panel" }, leaders.length > 0 ? table(leaders) : empty),
    html(
      "section",
      { class: "leaders-computer ui-panel" },
      html("h2", {}, say("computer")),
      html("dl", {}, ...levels.reverse()),
      button(say("playRated"), () => offerRatedGame(game), { primary: true }),
    ),
  ];
}

/** @param {Leader[]} leaders */
function table(leaders) {
  const columns = [say("place"), say("player"), say("games"), say("rating")];
  const rows = leaders.map(({ name, rating, games: played, you }, index) =>
    html(
      "tr",
      { "aria-current": you && "true" },
      html("td", {}, index + 1),
      html("td", {}, html("bdi", {}, name), you && html("small", {}, ` ${sayAtTable("you")}`)),
      html("td", {}, played),
      html("td", {}, rating),
    ),
  );
  const head = html("tr", {}, ...columns.map((text) => html("th", { scope: "col" }, text)));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows));
}
