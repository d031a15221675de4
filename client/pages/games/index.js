/** My finished games, each a way into its review. */

import { outcomeFor } from "../../features/table/result.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { miniBoard } from "../../games/mini-board.js";
import { findGame } from "../../games/registry.js";
import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { guest } from "../../net/guest.js";
import { button } from "../../ui/controls.js";
import { logo } from "../../ui/icons.js";
import { namesOf } from "../review/names.js";
import { say } from "./words.js";

/** @import { PastGame } from "../../net/protocol.js" */
/** @import { Visit } from "../../ui/page.js" */

export const title = say("title");
export const styles = [new URL("./games.css", import.meta.url)];
export const personal = true;

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const changes = new Intl.NumberFormat(language, { signDisplay: "always" });

/** @param {Visit} visit */
export default async function openGames({ signal, keep }) {
  const place = keep({ pages: 1 });
  /** @type {Map<string, PastGame>} By address: a game that ends meanwhile shifts the pages. */
  const listed = new Map();
  /** @type {string | null} */
  let after = "0";
  let pages = 0;

  async function fetchMore() {
    /** @type {{games: PastGame[], next: string | null}} */
    const { games, next } = await request("GET", `me/games?after=${after}`);
    for (const past of games) listed.set(`/r/${past.code}/${past.number}`, past);
    after = next;
    pages += 1;
    place.pages = Math.max(place.pages, pages);
  }

  if (!guest) after = null;
  while (after !== null && pages < place.pages && !signal.aborted) await fetchMore();

  return () =>
    h(
      "div.ui-page.games",
      h("h1", say("title")),
      h(
        "div.ui-buttons",
        h("a.ui-button", { href: "/import" }, say("importFile")),
        h("a.ui-button", { href: "/analysis" }, say("analysisBoard")),
      ),
      listed.size > 0 || after !== null
        ? h("ol.ui-list.games-list", [...listed].map(row))
        : nothingYet(),
      after !== null && button(say("older"), fetchMore),
    );
}

/** @param {[string, PastGame]} listed Nothing is drawn for a game that only a newer client knows. */
function row([href, past]) {
  const game = findGame(past.game);
  if (!game) return null;
  const opponents = namesOf(past).filter((_, seat) => seat !== past.you);
  const facts = [game.title, past.computers.length > 0 && sayAtTable(past.level), rating(past)];
  const ended = new Date(past.ended);
  const outcome =
    past.result && past.you !== null ? outcomeFor(past.result, past.you) : "called_off";
  const link = h(
    "a.ui-panel",
    { href },
    miniBoard(game, "games-emblem"),
    h("h2", h("bdi", opponents.join(", "))),
    h("strong", { "data-outcome": outcome }, say(outcome)),
    h("p", facts.filter(Boolean).join(" · ")),
    h("time", { datetime: ended.toISOString() }, dates.format(ended)),
  );
  return h("li", { key: href }, link);
}

/** @param {PastGame} past A result is counted a moment after the game has ended. */
function rating({ rated, rating_change: change }) {
  if (change === null) return rated && say("rated");
  return say("rating", { change: changes.format(change).replace("-", "−") });
}

function nothingYet() {
  return h(
    "section.games-none",
    logo(),
    h("h2", say("none")),
    h("p", say("noneHint")),
    h("a.ui-button.primary", { href: "/" }, say("play")),
  );
}
