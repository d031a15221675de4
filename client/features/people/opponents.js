/** A dialog with the others at my table, whom I may add to my people or block. */

import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { subscribe } from "../../net/live.js";
import { loadStyles } from "../../net/loading.js";
import { openDialog } from "../../ui/dialog.js";
import { fetchPeople, PEOPLE_STYLES, tieRow } from "./ties.js";
import { say } from "./words.js";

/** @import { Guest, People } from "../../net/protocol.js" */

/** @param {string} code */
export async function showOpponents(code) {
  /** @type {Promise<{opponents: Guest[]}>} */
  const atTable = request("GET", `rooms/${code}/opponents`);
  let [mine, { opponents }] = await Promise.all([
    fetchPeople(),
    atTable,
    loadStyles(PEOPLE_STYLES),
  ]);
  const rows = () => opponents.map((other) => tieRow(mine, other));
  const { redraw, closed } = openDialog({
    title: say("opponents"),
    hint: say("bothAgree"),
    content: () => h("ul.ui-list", rows()),
  });
  /** @param {People} fresh */
  function show(fresh) {
    mine = fresh;
    redraw();
  }
  subscribe("people", show, closed);
}
