/** What a room says when two people share one device: it speaks of sides, and to neither as "you". */

import { sceneOf } from "../../features/table/players.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { say as sayInRoom } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */
/** @import { Status } from "./status.js" */

export const say = catalogue({
  toMove: { en: "{side} to move", ru: "{side} ходят" },
  resigned: { en: "{side} resigned", ru: "{side} сдались" },
  timedOut: { en: "{side} ran out of time", ru: "{side} просрочили время" },
  resignTitle: { en: "{side}: resign this game?", ru: "{side} сдаются?" },
  agreeDraw: { en: "Agree a draw", ru: "Согласиться на ничью" },
  drawTitle: { en: "Do you both agree to a draw?", ru: "Оба согласны на ничью?" },
});

/** @type {(state: State, game: Game) => State} On one device, its seats take the sides' names. */
export function namedBySide(state, { sides }) {
  if (state.origin !== "one_device") return state;
  return { ...state, seats: state.seats.map((seat, index) => ({ ...seat, name: sides[index] })) };
}

/**
 * @param {State} state
 * @param {GameModule<unknown>} module
 * @param {Status} usual What two named people would be told.
 * @returns {Status}
 */
export function describeSides(state, module, usual) {
  const { seats, turn, you, result, match } = state;
  if (turn !== null) {
    const detail = you === null ? usual.detail : (module.prompt?.(sceneOf(state)) ?? "");
    return { headline: say("toMove", { side: seats[turn].name }), detail };
  }
  const loser = result?.scores?.indexOf(0) ?? -1;
  if (!result || loser < 0) return usual;
  const side = seats[loser].name;
  /** @type {Record<string, string | undefined>} */
  const forfeits = { resignation: say("resigned", { side }), timeout: say("timedOut", { side }) };
  const matchOver = match !== null && match.winner !== null;
  return {
    headline: sayAtTable("sideWon", { side: seats[1 - loser].name }),
    detail: (!matchOver && forfeits[result.reason]) || usual.detail,
  };
}

/** @param {Room} room The side to move resigns, so the question goes if the turn passes. */
export function confirmSideResigning(room) {
  const { seats, you, resigning_gives: points } = room.state;
  const stake = points === 0 ? "resignCallsOff" : (points ?? 0) > 1 && "resignPoints";
  room.openDialog(
    {
      title: say("resignTitle", { side: seats[you ?? 0].name }),
      content: stake && h("p.ui-hint", sayInRoom(stake, { count: points ?? 0 })),
      confirm: { label: sayInRoom("resign"), act: () => void room.ask({ type: "resign" }) },
    },
    (state) => state.turn === you,
  );
}

/** @param {Room} room The offer is accepted as soon as it is made, so this is the answer too. */
export function confirmDraw(room) {
  const act = () => void room.ask({ type: "offer", kind: "draw" });
  room.openDialog(
    { title: say("drawTitle"), confirm: { label: sayInRoom("draw"), act } },
    (state) => state.may_offer.includes("draw"),
  );
}
