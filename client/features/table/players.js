/** How a room's seats are shown to people. */

import { characterIn, computerName } from "./computers.js";
import { say } from "./words.js";

/** @import { Scene } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Seat, State, Summary } from "../../net/protocol.js" */
/** @import { Player } from "./plate.js" */

/**
 * @param {Seat} seat
 * @param {Seat[]} [seats] The whole table, without which a computer has no name of its own.
 */
export function seatName(seat, seats = []) {
  if (seat.bot) return say("bot", { name: seat.name });
  if (seat.kind === "human") return seat.left ? say("deleted") : seat.name;
  if (seat.kind === "empty") return say("emptySeat");
  const character = characterOf(seat, seats);
  const people = seats.filter(({ kind }) => kind === "human").map(({ name }) => name);
  return character === undefined ? say("computer") : computerName(character, people);
}

/**
 * @param {Seat} seat
 * @param {Seat[]} seats
 */
function characterOf(seat, seats) {
  const computers = [...seats.keys()].filter((index) => seats[index].kind === "computer");
  const index = seats.indexOf(seat);
  return computers.includes(index) ? characterIn(index, computers, seats.length) : undefined;
}

/**
 * Whether another person is playing, whose consent an offer needs. Once the game is over, those who
 * gave it up are company again.
 * @param {Summary} room
 */
export function inCompany({ seats, you, status, origin }) {
  if (origin === "one_device") return false;
  return seats.some(
    ({ kind, resigned }, seat) =>
      seat !== you && kind === "human" && (!resigned || status === "over"),
  );
}

/**
 * @param {Summary} room
 * @param {number} index
 */
function noteOn({ seats, level, you, status, match, origin, clock }, index) {
  const { kind, resigned, stand_in, online, rematch, left, declined_rematch } = seats[index];
  if (kind === "computer") return level;
  if (resigned && status === "playing") return "resigned";
  if (stand_in && status === "playing") return "standIn";
  if (origin === "one_device") return null;
  if (index === you) return "you";
  if (left) return "gone";
  if (!online && clock?.kind !== "days") return "away";
  if (rematch) return match?.winner === null ? "ready" : "wantsRematch";
  if (declined_rematch) return "notNow";
  return online ? "online" : null;
}

/**
 * @param {Summary} room
 * @returns {Player[]}
 */
export function playersOf(room) {
  const scored = room.match !== null || room.seats.some(({ score }) => score > 0);
  const acrossDays = room.clock?.kind === "days";
  return room.seats.map((seat, index) => {
    const note = noteOn(room, index);
    const absent = !seat.online && index !== room.you;
    // A phone's plate has room for a rating or for news, but not for both.
    const news = note === "away" || note === "wantsRematch";
    return {
      name: seatName(seat, room.seats),
      computer: seat.kind === "computer" || seat.bot || note === "standIn" || note === "resigned",
      character: characterOf(seat, room.seats),
      away: absent && !acrossDays,
      elsewhere: absent && acrossDays,
      note: note ? say(note) : "",
      score: scored ? seat.score : null,
      rating: news ? undefined : seat.rating,
      ratingChange: seat.rating_change,
      goal: room.match?.to,
    };
  });
}

/** @type {(state: State) => Scene<unknown>} */
export function sceneOf({ view, you, turn, legal, last, step, origin, ahead, losers }) {
  // Two at one device have the board between them, and it does not turn.
  const bottom = origin === "one_device" ? 0 : (you ?? 0);
  const offered = ahead?.automatic ? [] : legal;
  return { view, you, bottom, turn, legal: offered, last, step, ahead, losers };
}

/**
 * @param {Game} game
 * @param {number} count
 * @returns {Player[]} Plates for a table at which nobody in particular sits.
 */
export function sidesOf({ sides }, count) {
  return Array.from({ length: count }, (_, seat) => ({
    name: sides[seat] ?? say("player", { number: seat + 1 }),
    note: "",
    computer: false,
    away: false,
    score: null,
  }));
}
