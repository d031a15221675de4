/** In a game with dice: the rolls and moves so far, and who got the doubles. */

import { sceneOf, seatName } from "../../features/table/players.js";
import { tallyTable } from "../../features/tallies/index.js";
import { catalogue } from "../../lib/language.js";
import { h, once } from "../../lib/render.js";
import { icon } from "../../ui/icons.js";

/** @import { PastMove } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

export const say = catalogue({
  title: { en: "Rolls and moves", ru: "Броски и ходы" },
  newestFirst: { en: "Moves, newest first", ru: "Ходы, начиная с последнего" },
  none: { en: "No moves yet", ru: "Ходов пока нет" },
});

/**
 * The way to the dialog, and under it the list itself where the panel has room.
 * @param {Room} room
 */
export function rollsInPanel(room) {
  const { moves } = room.history;
  const latest = moves
    .filter(({ dice }) => dice)
    .slice(-2)
    .map(({ dice }) => h("span", roll(dice)));
  const opener = { "aria-haspopup": "dialog", onclick: () => showRolls(room) };
  return h(
    "div.room-rolls",
    h("button", opener, icon("chart"), say("title"), h("small", { "aria-hidden": "true" }, latest)),
    listOf(room),
  );
}

/** @param {Room} room */
export function showRolls(room) {
  const { history } = room;
  const sides = () =>
    room.state.seats.map((seat, index, seats) => ({
      name: seatName(seat, seats),
      tally: history.tallies[index],
    }));
  const content = () => h("div.room-rolls-dialog", tallyTable(sides()), listOf(room));
  history.watchTallies(room.openDialog({ title: say("title"), content }));
}

/** @param {Room} room */
function listOf({ history, module, state }) {
  const names = state.seats.map((seat) => seatName(seat, state.seats));
  const reader = state.you ?? sceneOf(state).bottom;
  return once(rollList, history.moves, module, reader, ...names);
}

/**
 * @param {PastMove[]} moves
 * @param {Room["module"]} module
 * @param {number} reader The seat whose numbers are on the board.
 * @param {...string} names By seat.
 */
function rollList(moves, module, reader, ...names) {
  const { describeMove, describeFromAcross = describeMove, formality } = module;
  const rows = moves.map(
    ({ seat, move, dice }, ply) =>
      move !== formality &&
      h(
        "li",
        { key: ply },
        roll(dice) ?? h("span"),
        h("bdi", names[seat]),
        h("span", (seat === reader ? describeMove : describeFromAcross)(move)),
      ),
  );
  const named = { "aria-label": say("newestFirst"), "data-empty": say("none") };
  return h("ol.roll-list", { tabindex: 0, ...named }, rows.reverse());
}

/** @param {PastMove["dice"]} dice */
function roll(dice) {
  return dice && h("b.roll", { class: dice[0] === dice[1] && "double" }, dice.join("–"));
}
