/** After my move in a game across days, the way to the next game that waits for me. */

import { isMyMove, nextGame } from "../../features/your-move/waiting.js";
import { say } from "../../features/your-move/words.js";
import { h } from "../../lib/render.js";
import { subscribe } from "../../net/live.js";
import { icon } from "../../ui/icons.js";

/** @import { OwnRooms, State, Summary } from "../../net/protocol.js" */

/** @type {Summary[]} */
let mine = [];

/** @type {(redraw: () => void, signal: AbortSignal) => void} */
export function followMyRooms(redraw, signal) {
  /** @param {OwnRooms} data */
  function hear({ rooms }) {
    mine = rooms;
    redraw();
  }
  mine = [];
  subscribe("rooms", hear, signal);
}

/** @param {State} state A button in the bar, or a chip above it once a result has filled the bar. */
export function nextGameLink(state) {
  const done = state.clock?.kind === "days" && state.you !== null && !isMyMove(state);
  const next = done && nextGame(mine, state.code);
  if (!next) return null;
  const link = { href: `/r/${next.code}`, "aria-label": say("nextGame"), title: say("nextGame") };
  return state.result
    ? h("a.ui-chip.fixed", link, say("next"), icon("forward"))
    : h("a.ui-button.primary.room-next", link, say("next"));
}
