/** Which of my rooms wait for me, and how long they will. */

/** @import { Summary } from "../../net/protocol.js" */

const HOUR_MS = 3_600_000;

/** @param {Summary} room The computer, and a friend who shares my phone, never wait. */
export function isMyMove({ status, turn, you, origin, seats }) {
  const inCompany = seats.some(({ kind }, seat) => seat !== you && kind === "human");
  const mine = you !== null && turn === you && !seats[you].resigned;
  return status === "playing" && mine && inCompany && origin !== "one_device";
}

/** @param {Summary} room */
export function challengesMe({ status, origin, you, host, seats }) {
  const unanswered = you !== null && you !== host && seats[you].kind === "empty";
  return status === "waiting" && origin === "challenge" && unanswered;
}

/** @param {Summary} room */
export function waitsForMe(room) {
  return isMyMove(room) || challengesMe(room);
}

/**
 * A game in one sitting that I have open speaks for itself, and its moves make no news.
 * @param {Summary[]} rooms
 */
export function countWaiting(rooms) {
  /** @param {Summary} room */
  const atTable = ({ clock, seats, you }) => clock?.kind !== "days" && seats[you ?? 0].online;
  return rooms.filter((room) => waitsForMe(room) && !atTable(room)).length;
}

/**
 * @param {Summary} room
 * @param {number} heardAt When it was received, like the result in milliseconds since 1970.
 * @returns {number} When the time for the move that is due runs out. Infinity if it never does.
 */
export function deadlineOf({ clock }, heardAt) {
  if (clock?.kind === "days") return clock.deadline ?? Infinity;
  return clock && clock.running !== null ? heardAt + clock.times[clock.running] : Infinity;
}

/** @param {number} ms Rounded down, except that three days just begun are still three. */
export function wholeDays(ms) {
  return Math.floor((ms + HOUR_MS) / (24 * HOUR_MS));
}

/**
 * @param {Summary[]} rooms
 * @returns {Summary[]} Those that wait for me first, and among them the nearest deadline.
 */
export function byUrgency(rooms) {
  const now = Date.now();
  const waiting = rooms.filter(waitsForMe);
  waiting.sort((a, b) => deadlineOf(a, now) - deadlineOf(b, now) || 0);
  return [...waiting, ...rooms.filter((room) => !waitsForMe(room))];
}

/**
 * @param {Summary[]} rooms
 * @param {string} code The room that I am in.
 */
export function nextGame(rooms, code) {
  return byUrgency(rooms).find((room) => room.code !== code && isMyMove(room));
}
