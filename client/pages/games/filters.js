/** Choosing which of my games are shown, and downloading those. */

import { say as sayAtTable } from "../../features/table/words.js";
import { findGame, games } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { downloadLink } from "../../ui/download-link.js";
import { say } from "./words.js";

/** @import { Guest } from "../../net/protocol.js" */

/** @typedef {{game: string, with: string, result: string}} Filter Each is empty for any. */

/** @type {Filter} */
export const EVERY_GAME = { game: "", with: "", result: "" };
const RESULTS = /** @type {const} */ (["won", "lost", "drawn"]);

/**
 * @param {Filter} filter
 * @param {Guest[]} opponents
 * @param {(filter: Filter) => unknown} choose
 */
export function filters(filter, opponents, choose) {
  /** @type {(key: keyof Filter, label: string, options: string[][]) => import("../../lib/render.js").Markup} */
  const select = (key, label, options) => {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      choose({ ...filter, [key]: target.value });
    const choices = options.map(([value, text]) => h("option", { key: value, value }, text));
    return h("select.ui-input", { "aria-label": label, value: filter[key], onchange }, choices);
  };
  return h(
    "div.games-filters",
    select("game", say("game"), [
      ["", say("anyGame")],
      ...games.map((game) => [game.name, game.title]),
    ]),
    select("result", say("result"), [
      ["", say("anyResult")],
      ...RESULTS.map((each) => [each, say(each)]),
    ]),
    select("with", say("opponent"), [
      ["", say("anyOpponent")],
      ["computer", sayAtTable("computer")],
      ...opponents.map(({ id, name }) => [id, name]),
    ]),
  );
}

/**
 * @param {Filter} filter
 * @param {string[]} kinds The names of the games that the filter may let through.
 */
export function downloads(filter, kinds) {
  const holdsAll = (/** @type {string} */ format) =>
    kinds.every((name) => findGame(name)?.formats.includes(format));
  const link = (/** @type {string} */ format) =>
    downloadLink(
      say("download", { format: format.toUpperCase() }),
      `/api/me/games/file?${new URLSearchParams({ ...filter, format })}`,
    );
  return h("div.ui-buttons.games-downloads", ["pdn", "json"].filter(holdsAll).map(link));
}
