/** Tournaments as a section of a page. */

import { miniBoard } from "../../games/mini-board.js";
import { findGame } from "../../games/registry.js";
import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { rows, section } from "../../ui/sections.js";
import { say } from "./words.js";

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/**
 * @param {import("../../net/protocol.js").TournamentEntry[]} listed
 * @param {{club?: string, mayAdd: boolean, otherwise: string}} whose
 */
export function tournamentList(listed, { club, mayAdd, otherwise }) {
  const add = async () => (await loadModule(import("./form.js"))).newTournament(club);
  const items = listed.map(({ code, name, game: kind, system, status, created }) => {
    const game = findGame(kind);
    const state = status === "over" ? dates.format(created) : say(status);
    const words = h("div", h("b", name), h("small", `${say(system)} · ${state}`));
    const link = h(
      "a.ui-row",
      { href: `/t/${code}` },
      game && miniBoard(game, ""),
      words,
      icon("forward"),
    );
    return h("li", { key: code }, link);
  });
  const action = mayAdd && button(say("newTournament"), add, { icon: "plus" });
  return section(say("tournaments"), action, rows(items, otherwise));
}
