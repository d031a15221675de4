/** The best settled ratings in each game, with the computer's levels to measure them by. */

import { LEVELS } from "../../features/starting/start.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { ratingPools } from "../../games/registry.js";
import { replaceAddress } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { lookUpGuest } from "../../net/guest.js";
import { fetchLeaderboard } from "../../net/ratings.js";
import { button, choice } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { offerRatedGame } from "../home/rated.js";
import { say } from "./words.js";

/** @import { Leader } from "../../net/protocol.js" */
/** @import { Leaderboard } from "../../net/ratings.js" */
/** @import { Visit } from "../../ui/page.js" */

export const title = say("title");
export const styles = [new URL("./leaders.css", import.meta.url)];

/** @param {Visit} visit */
export default async function openLeaders({ query }) {
  const pools = ratingPools();
  const [boards] = await Promise.all([
    Promise.all(pools.map(({ pool }) => fetchLeaderboard(pool.name))),
    lookUpGuest(),
  ]);
  const asked = pools.findIndex(({ pool }) => pool.name === query.get("game"));
  const options = pools.map(({ pool }, value) => ({ value, label: pool.title }));
  let chosen = Math.max(0, asked);

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    replaceAddress(`?game=${pools[index].pool.name}`);
  }

  return () =>
    h(
      "div.ui-page.leaders",
      h("h1", say("title")),
      h("p", say("hint")),
      choice(say("game"), options, chosen, choose),
      h("div.leaders-board", board(pools[chosen], boards[chosen])),
    );
}

/**
 * @param {ReturnType<typeof ratingPools>[number]} rated
 * @param {Leaderboard} leaderboard
 */
function board({ game, pool }, { leaders, computer }) {
  const empty = h(
    "div.leaders-empty",
    icon("cup"),
    h("h2", say("empty")),
    h("p", say("emptyHint")),
  );
  const levels = LEVELS.map((level) =>
    h("div", h("dt", sayAtTable(level)), h("dd", computer[level])),
  );
  return [
    h("div.ui-panel", leaders.length > 0 ? table(leaders) : empty),
    h(
      "section.leaders-computer.ui-panel",
      h("h2", say("computer")),
      h("dl", levels.reverse()),
      button(say("playRated"), () => offerRatedGame(game, pool), { primary: true }),
    ),
  ];
}

/** @param {Leader[]} leaders */
function table(leaders) {
  const columns = [say("place"), say("player"), say("games"), say("rating")];
  const rows = leaders.map(({ name, rating, games: played, you }, index) =>
    h(
      "tr",
      { "aria-current": you && "true" },
      h("td", index + 1),
      h("td", h("bdi", name), you && h("small", ` ${sayAtTable("you")}`)),
      h("td", played),
      h("td", rating),
    ),
  );
  const head = h(
    "tr",
    columns.map((text) => h("th", { scope: "col" }, text)),
  );
  return h("table", h("thead", head), h("tbody", rows));
}
