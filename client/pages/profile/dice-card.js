/** What the dice have given me and my opponents, over all my games of one kind. */

import { tallyTable } from "../../features/tallies/index.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { OwnTallies } from "../../net/protocol.js" */

const say = catalogue({
  title: { en: "{game}: my dice", ru: "{game}: мои броски" },
  hint: {
    en: "All your finished games, except those on one device.",
    ru: "Все ваши оконченные партии, кроме сыгранных на одном устройстве.",
  },
  me: { en: "You", ru: "Вы" },
  opponents: { en: "Opponents", ru: "Соперники" },
});

/** @returns {Promise<Record<string, OwnTallies>>} By game. */
export async function fetchMyTallies() {
  return (await request("GET", "me/tallies")).tallies;
}

/**
 * @param {Game} game
 * @param {OwnTallies} [totals]
 */
export function diceCard(game, totals) {
  if (!totals) return null;
  return h(
    "section.profile-part.ui-panel",
    h("h2", say("title", { game: game.title })),
    tallyTable([
      { name: say("me"), tally: totals.mine },
      { name: say("opponents"), tally: totals.opponents },
    ]),
    h("p.ui-hint", say("hint")),
  );
}
