/** Rooms as small boards. A tile keeps its place while its room is listed; new ones come last. */

import { seatName } from "../../features/table/players.js";
import { findGame } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";
import { miniBoard } from "./mini-board.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Summary } from "../../net/protocol.js" */

export class RoomTiles {
  element = html("ul", { class: "home-tiles" });
  /** @type {Map<string, ReturnType<typeof createTile>>} */
  #tiles = new Map();

  /** @param {Summary[]} rooms */
  show(rooms) {
    for (const [code, tile] of this.#tiles) {
      if (rooms.some((room) => room.code === code)) continue;
      tile.element.remove();
      this.#tiles.delete(code);
    }
    for (const room of rooms) {
      const game = findGame(room.game);
      if (!game) continue;
      const tile = this.#tiles.get(room.code) ?? createTile(game);
      if (!this.#tiles.has(room.code)) this.element.append(tile.element);
      this.#tiles.set(room.code, tile);
      tile.show(room);
    }
  }
}

/** @param {Game} game */
function createTile(game) {
  const board = miniBoard(game);
  const words = html("div");
  const link = html("a", { class: "home-tile ui-panel" }, board.element, words);
  let seq = -1;

  /** @param {Summary} room */
  function show(room) {
    if (room.seq === seq) return;
    seq = room.seq;
    const { invites, text, watch } = describe(room);
    const others = room.seats.filter(({ kind }, seat) => kind !== "empty" && seat !== room.you);
    link.href = `/r/${room.code}${watch ? "?watch" : ""}`;
    link.classList.toggle("invites", invites);
    board.show(room.view);
    fill(
      words,
      html("h3", {}, game.title),
      html("p", {}, others.map((seat) => seatName(seat, room.seats)).join(" · ") || room.code),
      html("strong", {}, text),
    );
  }
  return { element: html("li", {}, link), show };
}

/**
 * @param {Summary} room
 * @returns {{text: string, invites: boolean, watch: boolean}}
 */
function describe({ you, turn, status, seats, joinable }) {
  if (you === null) {
    const open = status === "waiting" && joinable;
    return { text: say(open ? "sitDown" : "watch"), invites: open, watch: !open };
  }
  if (turn === you) return { text: say("yourMove"), invites: true, watch: false };
  const text =
    turn === null ? say("waiting") : say("theirMove", { name: seatName(seats[turn], seats) });
  return { text, invites: false, watch: false };
}
