/** One game's puzzles at a glance: the next at my level, the day's, and my own mistakes. */

import { meter } from "../../features/exercise/ornaments.js";
import { miniBoard } from "../../games/mini-board.js";
import { games } from "../../games/registry.js";
import { navigate, replaceAddress } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { button, choice, linkButton, menu } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { addressOf, matching, nextFor } from "./collection.js";
import { themeOf } from "./themes.js";
import { say } from "./words.js";

/** @import { Practice } from "../../features/exercise/practice.js" */
/** @import { Collection, Puzzle } from "./collection.js" */

/**
 * @param {Collection} collection
 * @param {Practice | undefined} practice
 * @param {string | null} asked A theme.
 */
export function drawOverview(collection, practice, asked) {
  const { game, puzzles, daily, solved, rating } = collection;
  const names = [...new Set(puzzles.map(({ theme }) => theme))];
  const themes = [null, ...names].map((value) => ({
    value,
    label: value ? (themeOf(value)?.theme ?? value) : say("any"),
  }));
  const kinds = games.map((value) => ({ value, label: value.title }));
  let theme = names.find((name) => name === asked) ?? null;
  /** @param {string | null} chosen */
  function choose(chosen) {
    theme = chosen;
    replaceAddress(addressOf(game, theme));
  }
  const begin = () => navigate(addressOf(game, theme, nextFor(collection, theme)));
  const cards = [daily && dailyCard(collection, daily), mistakesCard(collection, practice)];
  return () => {
    const shown = matching(puzzles, theme);
    const done = shown.filter(({ id }) => solved.has(id)).length;
    return h(
      "div.ui-page.puzzles",
      h(
        "header",
        h("h1", say("title")),
        choice(say("game"), kinds, game, (other) => navigate(addressOf(other, null))),
      ),
      h(
        "section.puzzles-card.puzzles-next.ui-panel",
        h("h2", say("atMyLevel")),
        rating === undefined
          ? h("p", say("welcome"))
          : h("p", h("b.puzzles-rating", rating), " ", say("rating")),
        menu(say("theme"), themes, theme, choose),
        h(
          "div",
          { role: "status" },
          meter(done, shown.length, say("solvedCount", { done, total: shown.length })),
        ),
        done < shown.length &&
          button(say(rating === undefined ? "begin" : "next"), begin, { primary: true }),
      ),
      cards,
    );
  };
}

/** @type {(collection: Collection, puzzle: Puzzle) => import("../../lib/render.js").Content} */
function dailyCard({ game, solved }, puzzle) {
  const { id, position, told } = puzzle;
  const view = typeof position === "string" ? { fen: position } : position;
  return h(
    "section.puzzles-daily.ui-panel",
    miniBoard(game, "puzzles-picture", told ? null : view),
    h(
      "div",
      h("h2", say("daily")),
      solved.has(id) && h("p", icon("tick"), say("solved")),
      linkButton(say(solved.has(id) ? "again" : "solve"), addressOf(game, null, puzzle)),
    ),
  );
}

/** @type {(collection: Collection, practice?: Practice) => import("../../lib/render.js").Content} */
function mistakesCard({ game }, practice) {
  const { due = [], later = 0, put_right: right = 0 } = practice ?? {};
  const counts = say("mistakeCounts", { due: due.length, later, right });
  return h(
    "section.puzzles-card.ui-panel",
    h("h2", say("mistakes")),
    h("p", due.length + later + right > 0 ? counts : say("noMistakes")),
    due.length > 0 && linkButton(say("putRight"), `/mistakes/${game.name}`),
  );
}
