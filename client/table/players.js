/** How a room's seats are shown to people. */

import { say } from "./words.js";

/** @import { Seat, Summary } from "../net/protocol.js" */
/** @import { Player } from "./plate.js" */

/** @param {Seat} seat */
export function seatName({ kind, name }) {
  if (kind === "human") return name;
  return say(kind === "computer" ? "computer" : "emptySeat");
}

/**
 * @param {Summary} room
 * @returns {Player[]}
 */
export function playersOf(room) {
  const scored = room.seats.some(({ score }) => score > 0);
  return room.seats.map((seat, index) => {
    const computer = seat.kind === "computer";
    const presence = index === room.you ? "you" : seat.online ? "online" : "away";
    return {
      name: seatName(seat),
      computer,
      away: !computer && presence === "away",
      note: say(computer ? room.level : presence),
      score: scored ? seat.score : null,
    };
  });
}
