/** My rating in one game, and how it came to be that. */

import { h } from "../../lib/render.js";
import { chart } from "../../ui/chart.js";
import { button } from "../../ui/controls.js";
import { offerRatedGame } from "../home/rated.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { OwnRating as Rating, RatingPoolInfo } from "../../net/protocol.js" */

const FIRST_RATING = 1500;
const TICK = 50;

/**
 * @param {Game} game
 * @param {RatingPoolInfo} pool
 * @param {Rating} [mine]
 */
export function ratingCard(game, pool, mine) {
  const played = mine && mine.games > 0;
  return h(
    "section.profile-part.ui-panel",
    { "aria-label": pool.title },
    h("div.profile-rating", h("h2", pool.title), played && h("strong", mine.rating)),
    played ? [standing(mine), graph(mine)] : h("p", say("unrated")),
    button(say("playRated"), () => offerRatedGame(game, pool), { icon: "cup" }),
  );
}

/** @param {Rating} mine */
function standing({ settled, games, deviation }) {
  return h(
    "p",
    h("b", `${say(settled ? "settled" : "provisional")} · ${say("games", { count: games })}`),
    say(settled ? "settledHint" : "provisionalHint", { deviation }),
  );
}

/** @param {Rating} mine */
function graph({ history, rating }) {
  const ratings = [FIRST_RATING, ...history.map((after) => after.rating)];
  const low = TICK * Math.floor((Math.min(...ratings) - 1) / TICK);
  const high = TICK * Math.ceil((Math.max(...ratings) + 1) / TICK);
  const last = ratings.length - 1;
  return chart({
    label: say("graph", { from: FIRST_RATING, to: rating }),
    points: ratings.map((y, x) => ({ x, y, tone: x === last ? "now" : undefined })),
    across: [0, last],
    up: [low, high],
    baseline: FIRST_RATING,
    ticks: [low, (low + high) / 2, high].map((y) => ({ y, label: `${y}` })),
  });
}
