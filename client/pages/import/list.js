/** The games of a file, a page at a time, with a search once there are many. */

import { findGame } from "../../games/registry.js";
import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { button, oneAtATime } from "../../ui/controls.js";
import { say } from "./words.js";

/** @import { Found } from "./upload.js" */

const PAGE_SIZE = 50;
const SEARCH_FROM = 10;

export const WHOLE_LIST = { search: "", onlyErrors: false, shown: PAGE_SIZE };

/** @param {string} text A search should need neither capitals nor accents. */
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** @param {string | undefined} value PDN writes question marks for what is not known. */
const known = (value) => (value ?? "").replace(/\.\?\?|^[?.]+$/g, "");

/**
 * @param {Found[]} games
 * @param {typeof WHOLE_LIST} place
 * @param {AbortSignal} signal
 * @returns The list's view.
 */
export function gameList(games, place, signal) {
  const entries = games.map((game, index) => {
    const [title, details] = [titleOf(game, index + 1), detailsOf(game)];
    return { game, number: index + 1, title, details, words: plain(`${title} ${details}`) };
  });
  const failed = games.filter(({ error }) => error).length;
  /** The first row that "Show more" has added, which takes the focus. */
  let added = -1;

  /** @param {Partial<typeof place>} change */
  function filter(change) {
    Object.assign(place, change, { shown: PAGE_SIZE });
    added = -1;
  }

  function showMore() {
    added = place.shown;
    place.shown += PAGE_SIZE;
  }

  /** @param {object} record */
  async function review(record) {
    await ensureGuest(); // A review is deleted with the guest who sent it.
    const { id } = await request("POST", "reviews", record);
    if (!signal.aborted) navigate(`/review/${id}`);
  }

  const filters = () =>
    h(
      "div.import-filters",
      h("input.ui-input", {
        type: "search",
        placeholder: say("search"),
        "aria-label": say("search"),
        value: place.search,
        oninput: ({ target }) => filter({ search: target.value }),
      }),
      failed > 0 &&
        h(
          "label",
          h("input", {
            type: "checkbox",
            checked: place.onlyErrors,
            onchange: ({ target }) => filter({ onlyErrors: target.checked }),
          }),
          say("onlyErrors"),
        ),
    );

  return () => {
    const wanted = plain(place.search).split(/\s+/);
    const matching = entries.filter(
      ({ game, words }) =>
        (game.error || !place.onlyErrors) && wanted.every((word) => words.includes(word)),
    );
    const rows = matching.slice(0, place.shown).map((it, at) => row(it, at === added, review));
    return [
      h(
        "h2",
        { tabindex: -1, whenDrawn: lead },
        say("found", { count: games.length }),
        failed > 0 && h("small", ` · ${say("failed", { count: failed })}`),
      ),
      games.length >= SEARCH_FROM && filters(),
      h("ol.ui-list.import-list", rows),
      h("p", { role: "status" }, matching.length === 0 && say("noMatch")),
      rows.length < matching.length && button(say("showMore"), showMore),
    ];
  };
}

/** @param {HTMLElement} heading */
function lead(heading) {
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

/**
 * @param {Found} game
 * @param {number} number
 */
function titleOf({ record, tags }, number) {
  const names = (record?.players ?? [tags.White, tags.Black]).map(known);
  if (!names.some(Boolean)) return say("unnamed", { number });
  return names.map((name) => name || "?").join(" – ");
}

/** @param {Found} game */
function detailsOf({ record, tags }) {
  const facts = [record && findGame(record.game)?.title, known(tags.Event), known(tags.Date)];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Found} game */
function scoreOf({ record, tags }) {
  if (!record)
    return tags.Result?.match(/^[\d/-]{3,7}$/)?.[0]
      .replaceAll("1/2", "½")
      .replace("-", "–");
  return record.result?.scores?.map((score) => (score === 0.5 ? "½" : score)).join("–");
}

/**
 * @param {{game: Found, number: number, title: string, details: string}} entry
 * @param {boolean} focused
 * @param {(record: object) => unknown} review
 */
function row({ game, number, title, details }, focused, review) {
  const { record, error, note } = game;
  const content = [
    h("span.import-number", number),
    h(
      "span.import-about",
      h("strong", title),
      h("span", details),
      note && h("span", `${note}.`),
      error && h("span.ui-problem", `${error}.`),
    ),
    h("span.import-score", scoreOf(game), record && h("span.import-go", say("review"))),
  ];
  const whenDrawn = focused && ((/** @type {HTMLElement} */ it) => it.focus());
  const body = record
    ? h("button.ui-panel", { whenDrawn, onclick: oneAtATime(() => review(record)) }, content)
    : h("div", { tabindex: -1, whenDrawn }, content);
  return h("li", { key: number }, body);
}
