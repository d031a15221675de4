/** Going over a finished game with the coach. */

import { sidesOf } from "../../features/table/players.js";
import { loadTable } from "../../features/table/table.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { loadTalkStyles } from "../../features/talk/lines.js";
import { findGame } from "../../games/registry.js";
import { ApiError } from "../../net/api.js";
import { loadStyles } from "../../net/loading.js";
import { loadChart } from "../../ui/chart.js";
import { linkButton } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { characterOf, namesOf } from "./names.js";
import { showReview } from "./screen.js";
import { fetchReview } from "./source.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Visit } from "../../ui/page.js" */
/** @import { Player } from "../../features/table/plate.js" */
/** @import { Review } from "./source.js" */

/**
 * What the parts of the page work with.
 * @typedef {Review & {game: Game, module: GameModule<unknown>, players: Player[]}} Study
 */

export const title = say("review");

/** @param {Visit} visit */
export default async function openReview(visit) {
  const { params, signal } = visit;
  const [review] = await Promise.all([
    fetchReview(params).catch((error) => {
      if (!(error instanceof ApiError) || error.transient) throw error;
    }),
    loadChart(),
    loadTalkStyles(),
    ...["review", "panels"].map((name) => loadStyles(new URL(`./${name}.css`, import.meta.url))),
  ]);
  if (!review) {
    const way = linkButton(say("myGames"), "/games", { primary: true });
    return deadEnd(say("missing"), say(params.id ? "missingImport" : "missingGame"), way);
  }

  const game = findGame(review.record.game);
  if (!game) throw new Error(`This client has no game called ${review.record.game}`);
  const module = await loadTable(game);
  if (signal.aborted) return;
  const players = playersOf(game, review.company);
  setTitle(players.map(({ name }) => name).join(" – "), say("review"));
  // The notes make the page longer, so the first of them come before it is scrolled to its place.
  await showReview(visit, { ...review, game, module, players });
}

/**
 * @param {Game} game
 * @param {Review["company"]} company An imported game may have left any name blank.
 * @returns {Player[]}
 */
function playersOf(game, company) {
  const names = namesOf(company);
  return sidesOf(game, names.length).map((side, seat) => ({
    ...side,
    name: (!company.one_device && names[seat]) || side.name,
    computer: company.computers.includes(seat),
    character: characterOf(company, seat),
    note: company.computers.includes(seat) ? sayAtTable(company.level) : "",
  }));
}
