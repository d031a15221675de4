/** My finished games, each a way into its review. */

import { outcomeFor } from "../../features/table/result.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { say as sayOfDevices } from "../../features/this-is-me/words.js";
import { miniBoard } from "../../games/mini-board.js";
import { findGame, games } from "../../games/registry.js";
import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { guest } from "../../net/guest.js";
import { button } from "../../ui/controls.js";
import { logo } from "../../ui/icons.js";
import { toastFailure } from "../../ui/toast.js";
import { namesOf } from "../review/names.js";
import { downloads, EVERY_GAME, filters } from "./filters.js";
import { say } from "./words.js";

/** @import { Guest, PastGame, PastGames } from "../../net/protocol.js" */
/** @import { Filter } from "./filters.js" */
/** @import { Visit } from "../../ui/page.js" */

export const title = say("title");
export const styles = [new URL("./games.css", import.meta.url)];
export const personal = true;

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const changes = new Intl.NumberFormat(language, { signDisplay: "always" });

/** @param {Visit} visit */
export default async function openGames({ signal, keep, query }) {
  const place = keep({ filter: { ...EVERY_GAME, with: query.get("with") ?? "" }, pages: 1 });
  /** @type {PastGames} Always the games of `place.filter`. */
  let shown = { games: [], next: null };
  /** Differs from `place.filter` while its games are on their way. */
  let wanted = place.filter;

  /** @type {(filter: Filter, after: string) => Promise<PastGames>} */
  const fetchPage = (filter, after) =>
    request("GET", `me/games?${new URLSearchParams({ ...filter, after })}`);

  async function fetchOlder() {
    const before = shown;
    const { games, next } = await fetchPage(place.filter, before.next ?? "");
    if (shown !== before) return;
    shown = { games: [...before.games, ...games], next };
    place.pages += 1;
  }

  /** @param {Filter} filter */
  async function choose(filter) {
    wanted = filter;
    const first = await fetchPage(filter, "").catch(toastFailure);
    if (wanted !== filter) return;
    if (first) [shown, place.filter, place.pages] = [first, filter, 1];
    wanted = place.filter;
  }

  /** @type {Guest[]} */
  let opponents = [];
  if (guest) {
    const { pages } = place;
    const listOpponents = async () => ({ opponents } = await request("GET", "me/opponents"));
    [shown] = await Promise.all([fetchPage(place.filter, ""), listOpponents()]);
    place.pages = 1;
    while (shown.next && place.pages < pages && !signal.aborted) await fetchOlder();
  }

  function list() {
    const { games: listed, next } = shown;
    const { filter } = place;
    if (listed.length === 0 && !Object.values(filter).some(Boolean)) return nothingYet();
    const unseen = next === null ? [] : filter.game ? [filter.game] : games.map(({ name }) => name);
    return [
      filters(wanted, opponents, choose),
      listed.length === 0 && h("p.games-none", say("noneLikeThat")),
      h("ol.ui-list.games-list", listed.map(row)),
      next !== null && button(say("older"), fetchOlder),
      listed.length > 0 && downloads(filter, [...unseen, ...listed.map(({ game }) => game)]),
    ];
  }

  return () =>
    h(
      "div.ui-page.games",
      h("h1", say("title")),
      h(
        "div.ui-buttons",
        h("a.ui-button", { href: "/import" }, say("importFile")),
        h("a.ui-button", { href: "/analysis" }, say("analysisBoard")),
      ),
      list(),
    );
}

/** @param {PastGame} past Nothing is drawn for a game that only a newer client knows. */
function row(past) {
  const href = `/r/${past.code}/${past.number}`;
  const game = findGame(past.game);
  if (!game) return null;
  const opponents = namesOf(past).filter((_, seat) => seat !== past.you);
  const facts = [game.title, past.computers.length > 0 && sayAtTable(past.level), rating(past)];
  const ended = new Date(past.ended);
  const outcome =
    past.result && past.you !== null ? outcomeFor(past.result, past.you) : "called_off";
  const decided = past.one_device && (outcome === "won" || outcome === "lost");
  const side = decided && game.sides[outcome === "won" ? 0 : 1];
  const link = h(
    "a.ui-panel",
    { href },
    miniBoard(game, "games-emblem"),
    h("h2", h("bdi", past.one_device ? sayAtTable("oneDevice") : opponents.join(", "))),
    side
      ? h("strong", sayAtTable("sideWon", { side }))
      : h("strong", { "data-outcome": outcome }, say(outcome)),
    h("p", facts.filter(Boolean).join(" · ")),
    h("time", { datetime: ended.toISOString() }, dates.format(ended)),
  );
  return h("li", { key: href }, link);
}

/** @param {PastGame} past A result is counted a moment after the game has ended. */
function rating({ rated, rating_change: change, void: isVoid }) {
  if (isVoid) return sayOfDevices("notCounted");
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
