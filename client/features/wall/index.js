/** Many games side by side, as small live boards. */

import { miniBoard } from "../../games/mini-board.js";
import { findGame } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { minutesAndSeconds, repeat } from "../../lib/time.js";
import { subscribe } from "../../net/live.js";
import { seatName } from "../table/players.js";
import { points } from "../table/result.js";

/** @import { Boards, State } from "../../net/protocol.js" */

export const WALL_STYLES = new URL("./wall.css", import.meta.url);
const TICK_MS = 500;

export class Wall {
  /** @type {State[] | null} Null until the first answer. */
  rooms = null;
  #heardAt = 0;

  /**
   * @param {string} topic
   * @param {{signal: AbortSignal, redraw: () => void}} page
   */
  constructor(topic, { signal, redraw }) {
    /** @param {Boards | null} fresh */
    const hear = (fresh) => {
      const known = new Map(this.rooms?.map((room) => [room.code, room]));
      // A board that has not moved keeps its view, and so is not drawn again.
      this.rooms = (fresh?.rooms ?? []).map((room) => {
        const before = known.get(room.code);
        return before?.step === room.step && before.view ? { ...room, view: before.view } : room;
      });
      this.#heardAt = Date.now();
      redraw();
    };
    subscribe(topic, hear, signal, { shared: true });
    const isTicking = () => this.rooms?.some(({ clock }) => clock && "running" in clock);
    repeat(() => isTicking() && redraw(), TICK_MS, signal);
  }

  view() {
    const elapsed = Date.now() - this.#heardAt;
    return h(
      "ul.wall",
      this.rooms?.map((room) => board(room, elapsed)),
    );
  }
}

/** @type {(room: State, elapsed: number) => import("../../lib/render.js").Content} */
function board(room, elapsed) {
  const { code, seats, turn, clock, result, match, status } = room;
  const game = findGame(room.game);
  if (!game) return null;
  const verdict = room.arranged?.verdict ?? (match ? null : result?.scores);
  /** @param {number} seat */
  function figure(seat) {
    if (verdict) return points(verdict[seat]);
    const score = match && `${seats[seat].score}/${match.to}`;
    const isTimed =
      clock && "times" in clock && status === "playing" && seats[seat].kind === "human";
    const time = isTimed && clock.times[seat] - (clock.running === seat ? elapsed : 0);
    return [score, time !== false && time !== null && minutesAndSeconds(time)]
      .filter(Boolean)
      .join(" · ");
  }
  /** @param {number} seat */
  const line = (seat) =>
    h(
      "p",
      { class: seat === turn && "to-move" },
      h("bdi", seats[seat].reserved_for ?? seatName(seats[seat], seats)),
      h("b", figure(seat)),
    );
  const link = { href: `/r/${code}?watch`, "data-status": verdict ? "over" : status };
  return h(
    "li",
    { key: code },
    h("a", link, [...seats.keys()].slice(1).map(line), miniBoard(game, "", room.view), line(0)),
  );
}

/**
 * How many columns make the largest boards that all fit.
 * @param {number} count
 * @param {{width: number, height: number}} space
 * @param {number} tallness A board's height with its names, over its width.
 */
export function bestFit(count, { width, height }, tallness) {
  const fits = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    return {
      columns,
      side: Math.min(width / columns, height / Math.ceil(count / columns) / tallness),
    };
  });
  return fits.reduce((best, fit) => (fit.side > best.side ? fit : best), { columns: 1, side: 0 });
}
