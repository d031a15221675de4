/** My finished games, each a way into its review. */

import { findGame } from "../../games/registry.js";
import { fill, html, loadStyles } from "../../lib/dom.js";
import { language } from "../../lib/language.js";
import { request } from "../../net/api.js";
import { lookUpGuest } from "../../net/guest.js";
import { say as sayAtTable } from "../../table/words.js";
import { button } from "../../ui/button.js";
import { logo, setTitle } from "../../ui/header.js";
import { miniBoard } from "../home/mini-board.js";
import { namesOf } from "../review/names.js";
import { say } from "./words.js";

/** @import { Level, Result } from "../../net/protocol.js" */
/** @import { Visit } from "../../router.js" */

/**
 * @typedef {object} PastGame
 * @property {string} code
 * @property {number} number
 * @property {string} game
 * @property {number} ended
 * @property {string[]} players
 * @property {number[]} computers
 * @property {Level} level
 * @property {number} you
 * @property {Result | null} result
 */

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Visit} visit */
export default async function openGames({ element }) {
  setTitle(say("title"));
  const list = html("ol", { class: "games-list" });
  /** @type {Set<string>} A game that ends meanwhile pushes one already listed onto the next page. */
  const listed = new Set();
  /** @type {string | null} */
  let after = "0";
  const older = button(say("older"), showMore);
  older.hidden = true;

  async function showMore() {
    /** @type {{games: PastGame[], next: string | null}} */
    const { games, next } = await request("GET", `me/games?after=${after}`);
    for (const past of games) {
      const href = `/r/${past.code}/${past.number}`;
      if (!listed.has(href)) list.append(...row(past, href));
      listed.add(href);
    }
    after = next;
    older.hidden = next === null;
  }

  await Promise.all([
    lookUpGuest().then((guest) => guest && showMore()),
    loadStyles(new URL("./games.css", import.meta.url)),
  ]);
  const tools = html(
    "div",
    { class: "ui-buttons" },
    html("a", { class: "ui-button", href: "/import" }, say("importFile")),
    html("a", { class: "ui-button", href: "/analysis" }, say("analysisBoard")),
  );
  const content = listed.size > 0 || !older.hidden ? list : nothingYet();
  const heading = html("h1", {}, say("title"));
  fill(element, html("div", { class: "games" }, heading, tools, content, older));
}

/** @param {PastGame} past */
function outcomeOf({ result, you }) {
  const scores = result?.scores;
  if (!scores) return "aborted";
  if (scores[you] > Math.min(...scores)) return "won";
  return scores[you] < Math.max(...scores) ? "lost" : "drawn";
}

/**
 * @param {PastGame} past
 * @param {string} href
 * @returns {HTMLElement[]} Nothing for a game that only a newer client knows.
 */
function row(past, href) {
  const game = findGame(past.game);
  if (!game) return [];
  const emblem = miniBoard(game);
  emblem.element.className = "games-emblem";
  emblem.show(null);
  const opponents = namesOf(past.players, past.computers).toSpliced(past.you, 1).join(", ");
  const level = past.computers.length > 0 && ` · ${sayAtTable(past.level)}`;
  const ended = new Date(past.ended);
  const outcome = outcomeOf(past);
  const link = html(
    "a",
    { class: "ui-panel", href },
    emblem.element,
    html("h2", {}, html("bdi", {}, opponents)),
    html("strong", { "data-outcome": outcome }, say(outcome)),
    html("p", {}, game.title, level),
    html("time", { datetime: ended.toISOString() }, dates.format(ended)),
  );
  return [html("li", {}, link)];
}

function nothingYet() {
  return html(
    "section",
    { class: "games-none" },
    logo(),
    html("h2", {}, say("none")),
    html("p", {}, say("noneHint")),
    html("a", { class: "ui-button primary", href: "/" }, say("play")),
  );
}
