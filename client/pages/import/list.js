/** The games of a file, a page at a time, with a search once there are many. */

import { findGame } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";
import { request } from "../../net/api.js";
import { navigate } from "../../router.js";
import { button } from "../../ui/button.js";
import { toastFailure } from "../../ui/toast.js";
import { say } from "./words.js";

/** @import { Found } from "./upload.js" */

const PAGE_SIZE = 50;
const SEARCH_FROM = 10;

/** @param {string} text A search should need neither capitals nor accents. */
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** @param {string | undefined} value PDN writes question marks for what is not known. */
const known = (value) => (value ?? "").replace(/\.\?\?|^[?.]+$/g, "");

/** @param {Found[]} games */
export function gameList(games) {
  const entries = games.map((game, index) => {
    const [title, details] = [titleOf(game, index + 1), detailsOf(game)];
    return { game, number: index + 1, title, details, words: plain(`${title} ${details}`) };
  });
  const failed = games.filter(({ error }) => error).length;
  const list = html("ol", { class: "import-list" });
  const none = html("p", { role: "status" });
  const more = button(say("showMore"), () => {
    const first = list.children.length;
    showPage();
    /** @type {HTMLElement} */ (list.children[first].firstElementChild).focus();
  });
  const search = html("input", {
    class: "ui-input",
    type: "search",
    placeholder: say("search"),
    "aria-label": say("search"),
    oninput: filter,
  });
  const onlyErrors = html("input", { type: "checkbox", onchange: filter });
  let matching = entries;

  function showPage() {
    const shown = list.children.length;
    list.append(...matching.slice(shown, shown + PAGE_SIZE).map(row));
    more.hidden = list.children.length === matching.length;
  }

  function filter() {
    const wanted = plain(search.value).split(/\s+/);
    matching = entries.filter(
      ({ game, words }) =>
        (game.error || !onlyErrors.checked) && wanted.every((word) => words.includes(word)),
    );
    fill(none, matching.length === 0 && say("noMatch"));
    fill(list);
    showPage();
  }

  showPage();
  const heading = html(
    "h2",
    { tabindex: -1 },
    say("found", { count: games.length }),
    failed > 0 && html("small", {}, ` · ${say("failed", { count: failed })}`),
  );
  const filters =
    games.length >= SEARCH_FROM &&
    html(
      "div",
      { class: "import-filters" },
      search,
      failed > 0 && html("label", {}, onlyErrors, say("onlyErrors")),
    );
  return { heading, parts: [heading, filters, list, none, more] };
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

/** @param {{game: Found, number: number, title: string, details: string}} entry */
function row({ game, number, title, details }) {
  const { record, error, note } = game;
  const content = [
    html("span", { class: "import-number" }, number),
    html(
      "span",
      { class: "import-about" },
      html("strong", {}, title),
      html("span", {}, details),
      note && html("span", {}, `${note}.`),
      error && html("span", { class: "ui-problem" }, `${error}.`),
    ),
    html(
      "span",
      { class: "import-score" },
      scoreOf(game),
      record && html("span", { class: "import-go" }, say("review")),
    ),
  ];
  if (!record) return html("li", {}, html("div", { tabindex: -1 }, ...content));
  const opener = html("button", { class: "ui-panel" }, ...content);
  opener.addEventListener("click", () => review(record, opener));
  return html("li", {}, opener);
}

/**
 * @param {object} record
 * @param {HTMLElement} opener
 */
async function review(record, opener) {
  if (opener.ariaBusy) return;
  opener.ariaBusy = "true";
  try {
    const { id } = await request("POST", "reviews", record);
    if (opener.isConnected) navigate(`/review/${id}`);
  } catch (error) {
    toastFailure(error);
  } finally {
    opener.ariaBusy = null;
  }
}
