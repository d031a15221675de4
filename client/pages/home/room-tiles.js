/** Rooms as small boards. */

import { seatName } from "../../features/table/players.js";
import { say as sayOfTable } from "../../features/table/words.js";
import { lastRead } from "../../features/talk/read.js";
import { say as sayOfDevices } from "../../features/this-is-me/words.js";
import { timeLeft } from "../../features/your-move/time-left.js";
import { challengesMe } from "../../features/your-move/waiting.js";
import { say as sayOfMove } from "../../features/your-move/words.js";
import { miniBoard } from "../../games/mini-board.js";
import { findGame } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { guest } from "../../net/guest.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

export { byUrgency, deadlineOf, waitsForMe } from "../../features/your-move/waiting.js";

/** @import { Summary } from "../../net/protocol.js" */

/**
 * A room keeps its place while it is listed, so that no tile moves under a finger.
 * @param {Summary[]} shown One that has not changed is kept, and its board is not drawn again.
 * @param {Summary[]} fresh
 */
export function inSteadyOrder(shown, fresh) {
  const codes = new Set([...shown, ...fresh].map(({ code }) => code));
  return [...codes].flatMap((code) => {
    const [old, now] = [shown, fresh].map((rooms) => rooms.find((room) => room.code === code));
    return (old?.seq === now?.seq ? old : now) ?? [];
  });
}

/**
 * @param {Summary[]} rooms
 * @param {Map<string, number>} [deadlines] By code, for the move that is due.
 */
export function roomTiles(rooms, deadlines) {
  return h(
    "ul.home-tiles",
    rooms.map((room) => tile(room, deadlines?.get(room.code))),
  );
}

/** @param {Summary} room */
function tile(room, deadline = Infinity) {
  const game = findGame(room.game);
  if (!game) return null;
  const { invites, text, watch } = describe(room);
  const others = room.seats.filter(({ kind }, seat) => kind !== "empty" && seat !== room.you);
  const level = others.some(({ kind }) => kind === "computer") ? [sayOfTable(room.level)] : [];
  const unread = (room.unanswered ?? -1) > lastRead(room.code);
  const names =
    room.origin === "one_device"
      ? sayOfTable("oneDevice")
      : [...others.map((seat) => seatName(seat, room.seats)), ...level].join(" · ");
  const due = room.turn === room.you && deadline < Infinity && !ofSecondDevices(room);
  const left = due && timeLeft(deadline - Date.now());
  // Opening a room takes the seat, so a challenge leads to where it can be declined as well.
  const href = challengesMe(room) ? "/people" : `/r/${room.code}${watch ? "?watch" : ""}`;
  const link = h(
    "a.home-tile.ui-panel",
    { href, class: invites && "invites" },
    miniBoard(game, "home-mini", room.view),
    h(
      "div",
      h("h3", game.title),
      unread &&
        h(
          "span.home-unread",
          { role: "img", "aria-label": say("unread"), title: say("unread") },
          icon("talk"),
        ),
      h("p", names || room.code),
      h("strong", text, left && h("span", ` · ${left}`)),
    ),
  );
  return h("li", { key: room.code }, link);
}

/**
 * @param {Summary} room
 * @returns {{text: string, invites: boolean, watch: boolean}}
 */
function describe(room) {
  const { you, turn, status, seats, joinable, origin } = room;
  if (you === null) {
    const open = status === "waiting" && joinable;
    return { text: say(open ? "sitDown" : "watch"), invites: open, watch: !open };
  }
  const notice = ofSecondDevices(room);
  if (notice) return { text: notice, invites: true, watch: false };
  if (room.arranged && seats[you].kind === "empty")
    return { text: say("boardReady"), invites: true, watch: false };
  if (challengesMe(room)) return { text: sayOfMove("challengesYou"), invites: true, watch: false };
  if (origin === "one_device") return { text: sayOfMove("resume"), invites: false, watch: false };
  if (turn === you) return { text: say("yourMove"), invites: true, watch: false };
  const text =
    turn === null ? say("waiting") : say("theirMove", { name: seatName(seats[turn], seats) });
  return { text, invites: false, watch: false };
}

/** @param {Summary} room */
function ofSecondDevices({ you, second_devices: devices }) {
  if (devices.some((device) => device.guest === guest?.id)) return null;
  if (devices.some(({ seat, stage }) => seat === you && stage === "let_in"))
    return sayOfDevices("wasItYou");
  return devices.some(({ stage }) => stage === "asked") ? sayOfDevices("seatAsked") : null;
}
