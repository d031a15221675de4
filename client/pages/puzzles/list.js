/** The puzzle of the day, and all the others by theme and difficulty. */

import { meter } from "../../features/exercise/ornaments.js";
import drawMini from "../../games/shashki/mini.js";
import { replaceAddress } from "../../lib/history.js";
import { h, once } from "../../lib/render.js";
import { linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { addressOf, HARDEST, matching, nextUnsolved, THEMES, whoMoves } from "./collection.js";
import { say } from "./words.js";

/** @import { Collection, Puzzle } from "./collection.js" */

/** Each one's values, with their labels. */
const FILTERS = {
  theme: THEMES.map((theme) => [theme, say(theme)]),
  difficulty: Array.from({ length: HARDEST }, (_, index) => [
    `${index + 1}`,
    say("outOf", { difficulty: index + 1, hardest: HARDEST }),
  ]),
};

/**
 * @param {Collection} collection
 * @param {URLSearchParams} filter Changed as the person chooses.
 */
export function drawList(collection, filter) {
  const { puzzles, daily, solved } = collection;
  const shown = matching(puzzles, filter);
  const done = shown.filter(({ id }) => solved.has(id)).length;
  const tally = say("solvedCount", { done, total: shown.length });
  const next = nextUnsolved(collection, filter);
  const tiles = shown.map((puzzle) => tile(puzzle, solved.has(puzzle.id), filter));
  return h(
    "div.ui-page.puzzles",
    h("header", h("h1", say("title")), h("p", say("welcome"))),
    daily && once(dailyCard, daily, solved.has(daily.id)),
    h(
      "section.puzzles-all.ui-panel",
      { "aria-label": say("all") },
      h("div.ui-buttons", picker("theme", filter), picker("difficulty", filter)),
      h(
        "div",
        { role: "status" },
        shown.length > 0 ? meter(done, shown.length, tally) : say("none"),
      ),
      next && linkButton(say("nextUnsolved"), addressOf(next, filter), { primary: true }),
      h("ol.puzzles-grid", { "aria-label": say("all") }, tiles),
    ),
  );
}

/** @type {(name: keyof typeof FILTERS, filter: URLSearchParams) => ReturnType<typeof h>} */
function picker(name, filter) {
  /** @param {{target: HTMLSelectElement}} event */
  function onchange({ target }) {
    if (target.value) filter.set(name, target.value);
    else filter.delete(name);
    replaceAddress(addressOf(undefined, filter));
  }
  const options = [["", say("any")], ...FILTERS[name]].map(([value, label]) =>
    h("option", { value }, label),
  );
  const select = h("select.ui-input", { value: filter.get(name) ?? "", onchange }, options);
  return h("label", say(name), select);
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} solved
 */
function dailyCard(puzzle, solved) {
  return h(
    "section.puzzles-daily.ui-panel",
    drawMini({ fen: puzzle.position }),
    h(
      "div",
      h("h2", say("daily")),
      h("p", solved && icon("tick"), solved ? say("solved") : whoMoves(puzzle)),
      linkButton(say(solved ? "again" : "solve"), `/puzzles/${puzzle.id}`, { primary: !solved }),
    ),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} solved
 * @param {URLSearchParams} filter
 */
function tile(puzzle, solved, filter) {
  const { number } = puzzle;
  const label = say(solved ? "numberedSolved" : "numbered", { number });
  const link = { href: addressOf(puzzle, filter), "aria-label": label, "data-solved": solved };
  return h("li", { key: puzzle.id }, h("a", link, solved ? icon("tick") : number));
}
