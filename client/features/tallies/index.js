/** What the dice gave each side, with what chance would give under each figure. */

import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { say } from "./words.js";

/** @import { Tally } from "../../net/protocol.js" */

export const TALLY_STYLES = new URL("./tallies.css", import.meta.url);

const NAMES = /** @type {const} */ (["rolls", "doubles", "pips"]);

/** @param {number} value Small means keep their tenths. */
function figure(value) {
  return value.toLocaleString(language, { maximumFractionDigits: value < 100 ? 1 : 0 });
}

/** @param {{name: string, tally?: Tally}[]} sides One without its tally shows dashes. */
export function tallyTable(sides) {
  /** @type {(label: string, read: (tally: Tally) => number, quiet?: boolean) => ReturnType<typeof h>} */
  const row = (label, read, quiet) =>
    h(
      "tr",
      { class: quiet && "quiet" },
      h("th", { scope: "row" }, label),
      sides.map(({ tally }) => h("td", tally ? figure(read(tally)) : "–")),
    );
  const names = sides.map(({ name }) => h("th", { scope: "col" }, h("bdi", name)));
  return h(
    "table.tallies",
    h("thead", h("tr", h("td"), names)),
    NAMES.map((name) =>
      h(
        "tbody",
        row(say(name), ({ counted }) => counted[name]),
        name !== "rolls" && row(say("byChance"), ({ expected }) => expected[name], true),
      ),
    ),
  );
}
