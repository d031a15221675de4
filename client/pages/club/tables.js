/** For each game, how the members have scored against each other. */

import { points } from "../../features/table/result.js";
import { findGame } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { guest } from "../../net/guest.js";
import { section, table } from "../../ui/sections.js";
import { say } from "./words.js";

const COLUMNS = /** @type {const} */ (["won", "drawn", "lost"]);

/** @param {import("../../net/protocol.js").ClubPage} page */
export function gameTables({ tables, members }) {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  const headings = [
    h("th.name", say("player")),
    COLUMNS.map((column) => h("th", { "aria-label": say(column) }, say(`${column}Briefly`))),
    h("th", say("points")),
  ];
  return Object.entries(tables).map(([name, records]) => {
    const title = findGame(name)?.title ?? name;
    const body = records.map((record) =>
      h(
        "tr",
        { key: record.id, "aria-current": record.id === guest?.id && "true" },
        h("th.name", { scope: "row" }, h("bdi", names.get(record.id))),
        COLUMNS.map((column) => h("td", record[column] ?? 0)),
        h("td", h("b", points((record.won ?? 0) + (record.drawn ?? 0) / 2))),
      ),
    );
    return section(title, null, table(title, headings, body));
  });
}
