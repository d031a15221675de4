/** The puzzle of the day, and all the others by theme and difficulty. */

import { meter } from "../../features/exercise/ornaments.js";
import drawMini from "../../games/shashki/mini.js";
import { fill, html } from "../../lib/dom.js";
import { replaceAddress } from "../../lib/history.js";
import { icon } from "../../ui/icons.js";
import { addressOf, HARDEST, matching, nextUnsolved, THEMES, whoMoves } from "./collection.js";
import { say } from "./words.js";

/** @import { Collection, Puzzle } from "./collection.js" */

/**
 * @param {Collection} collection
 * @param {URLSearchParams} filter Changed as the person chooses.
 */
export function drawList(collection, filter) {
  const { puzzles, daily, solved } = collection;
  const tally = html("div", { role: "status" });
  const onward = html("a", { class: "ui-button primary" }, say("nextUnsolved"));
  const grid = html("ol", { class: "puzzles-grid", "aria-label": say("all") });

  function show() {
    const shown = matching(puzzles, filter);
    const done = shown.filter(({ id }) => solved.has(id)).length;
    const words = say("solvedCount", { done, total: shown.length });
    fill(tally, shown.length > 0 ? meter(done, shown.length, words) : say("none"));
    const next = nextUnsolved(collection, filter);
    onward.hidden = !next;
    onward.href = addressOf(next, filter);
    fill(grid, ...shown.map((puzzle) => tile(puzzle, solved.has(puzzle.id), filter)));
  }

  /**
   * @param {"theme" | "difficulty"} name
   * @param {string[][]} options Each a value and its label.
   */
  function picker(name, options) {
    const onchange = () => {
      if (select.value) filter.set(name, select.value);
      else filter.delete(name);
      replaceAddress(addressOf(undefined, filter));
      show();
    };
    const items = [["", say("any")], ...options].map(([value, label]) =>
      html("option", { value, selected: value === filter.get(name) }, label),
    );
    const select = html("select", { class: "ui-input", onchange }, ...items);
    return html("label", {}, say(name), select);
  }

  const themes = THEMES.map((theme) => [theme, say(theme)]);
  const grades = Array.from({ length: HARDEST }, (_, index) => [
    `${index + 1}`,
    say("outOf", { difficulty: index + 1, hardest: HARDEST }),
  ]);
  show();
  return html(
    "div",
    { class: "puzzles" },
    html("header", {}, html("h1", {}, say("title")), html("p", {}, say("welcome"))),
    daily && dailyCard(daily, solved.has(daily.id)),
    html(
      "section",
      { class: "puzzles-all ui-panel", "aria-label": say("all") },
      html("div", { class: "ui-buttons" }, picker("theme", themes), picker("difficulty", grades)),
      tally,
      onward,
      grid,
    ),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} solved
 */
function dailyCard(puzzle, solved) {
  return html(
    "section",
    { class: "puzzles-daily ui-panel" },
    drawMini({ fen: puzzle.position }),
    html(
      "div",
      {},
      html("h2", {}, say("daily")),
      html("p", {}, solved && icon("tick"), solved ? say("solved") : whoMoves(puzzle)),
      html(
        "a",
        { class: solved ? "ui-button" : "ui-button primary", href: `/puzzles/${puzzle.id}` },
        say(solved ? "again" : "solve"),
      ),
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
  return html("li", {}, html("a", link, solved ? icon("tick") : number));
}
