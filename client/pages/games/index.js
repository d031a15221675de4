/** My finished games, each a way into its review. */

import { outcomeFor } from "../../features/table/result.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { findGame } from "../../games/registry.js";
import { fill } from "../../lib/dom.js";
import { language } from "../../lib/language.js";
import { h, mount, once } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { lookUpGuest, signedOut } from "../../net/guest.js";
import { loadStyles } from "../../net/loading.js";
import { button } from "../../ui/controls.js";
import { logo } from "../../ui/icons.js";
import { setTitle } from "../../ui/page.js";
import { signedOutPage } from "../../ui/signed-out.js";
import { miniBoard } from "../home/mini-board.js";
import { namesOf } from "../review/names.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Level, Result } from "../../net/protocol.js" */
/** @import { Visit } from "../../ui/page.js" */

/**
 * @typedef {object} Facts
 * @property {string} code
 * @property {number} number
 * @property {string} game
 * @property {number} ended
 * @property {Level} level
 * @property {number} you
 * @property {Result | null} result
 * @property {boolean} rated
 * @property {number | null} rating_change
 */

/** @typedef {Facts & import("../../net/protocol.js").Company} PastGame */

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const changes = new Intl.NumberFormat(language, { signDisplay: "always" });

/** @param {Visit} visit */
export default async function openGames({ element, signal, keep }) {
  setTitle(say("title"));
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

  const styles = loadStyles(new URL("./games.css", import.meta.url));
  const [guest] = await Promise.all([lookUpGuest(), styles]);
  if (signedOut) return void fill(element, signedOutPage());
  if (!guest) after = null;
  while (after !== null && pages < place.pages && !signal.aborted) await fetchMore();

  const view = () =>
    h(
      "div.games",
      h("h1", say("title")),
      h(
        "div.ui-buttons",
        h("a.ui-button", { href: "/import" }, say("importFile")),
        h("a.ui-button", { href: "/analysis" }, say("analysisBoard")),
      ),
      listed.size > 0 || after !== null ? h("ol.games-list", [...listed].map(row)) : nothingYet(),
      after !== null && button(say("older"), fetchMore),
    );
  mount(element, view, signal);
}

/** @param {[string, PastGame]} listed Nothing is drawn for a game that only a newer client knows. */
function row([href, past]) {
  const game = findGame(past.game);
  if (!game) return null;
  const opponents = namesOf(past).filter((_, seat) => seat !== past.you);
  const facts = [game.title, past.computers.length > 0 && sayAtTable(past.level), rating(past)];
  const ended = new Date(past.ended);
  const outcome = past.result ? outcomeFor(past.result, past.you) : "called_off";
  const link = h(
    "a.ui-panel",
    { href },
    once(emblem, game),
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

/** @param {Game} game */
function emblem(game) {
  const { element, show } = miniBoard(game);
  element.className = "games-emblem";
  show(null);
  return element;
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
