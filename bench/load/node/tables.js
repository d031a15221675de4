/** Opening a room for two on each kind of server. */

import { once } from "node:events";
import { Client } from "@colyseus/sdk";
import { io } from "socket.io-client";
import WebSocket from "ws";

/**
 * What one seat's screen shows.
 * @typedef {{ply: number, turn: number | null, last: string | undefined, legal?: string[]}} Screen
 * @typedef {(seat: number, screen: Screen) => void} Show
 * @typedef {{code?: string, send: (seat: number, ply: number, move: string) => void, close: () => void}} Table
 * @typedef {(urls: string[], game: string, show: Show) => Promise<Table>} Open
 */

const SEATS = [0, 1];
export const socketUrl = (url, code) => `${url.replace("http", "ws")}/ws/${code}`;
const relayed = (ply, text) => ({ ply, turn: ply % 2, last: text.trim() });

async function post(url, body, headers) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body), headers });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

/** @returns {Table} */
function overSockets(sockets, code) {
  return {
    code,
    send: (seat, step, move) => sockets[seat].send(JSON.stringify({ type: "move", step, move })),
    close: () => sockets.map((socket) => socket.close()),
  };
}

/** @type {Open} Each seat goes to its own node, if there are two. */
async function dvorik(urls, game, show) {
  const guests = await Promise.all(SEATS.map(() => post(`${urls[0]}/api/guests`, {})));
  const headers = guests.map(({ token }) => ({ authorization: `Bearer ${token}` }));
  const { code } = await post(`${urls[0]}/api/rooms`, { game, seat: 0 }, headers[0]);
  const sitDown = (seat) =>
    new Promise((seated) => {
      const url = socketUrl(urls[seat % urls.length], code);
      const socket = new WebSocket(url, { headers: headers[seat], perMessageDeflate: false });
      socket.on("open", () => socket.send('{"type": "sit"}'));
      socket.on("message", (data) => {
        const { type, status, ply, turn, legal, last } = JSON.parse(data);
        if (type === "error") throw new Error(String(data));
        if (type !== "state" || status === "waiting") return;
        seated(socket);
        show(seat, { ply, turn, legal, last: last?.move });
      });
    });
  return overSockets(await Promise.all(SEATS.map(sitDown)), code);
}

/** @type {Open} */
async function echo([url], _game, show) {
  const code = crypto.randomUUID();
  const sockets = SEATS.map(() => new WebSocket(socketUrl(url, code), { perMessageDeflate: false }));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  sockets.forEach((socket, seat) => {
    socket.on("message", (data) => {
      const { step, move } = JSON.parse(data);
      show(seat, relayed(step + 1, move));
    });
    show(seat, relayed(0, ""));
  });
  return overSockets(sockets);
}

/** @type {Open} The messages of its own client, without that client's cost. */
async function boardgame([url], _game, show) {
  const match = crypto.randomUUID();
  const sockets = [];
  for (const seat of SEATS) {
    const socket = io(`${url}/relay`, { transports: ["websocket"], forceNew: true });
    socket.on("update", (_, state) => show(seat, relayed(state._stateID, state.G.text)));
    socket.emit("sync", match, `${seat}`, undefined, 2);
    await new Promise((synced) => socket.once("sync", synced));
    show(seat, relayed(0, ""));
    sockets.push(socket);
  }
  return {
    send(seat, ply, move) {
      const payload = { type: "play", args: [move], playerID: `${seat}` };
      sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, ply, match, `${seat}`);
    },
    close: () => sockets.map((socket) => socket.close()),
  };
}

/** @type {Open} */
async function colyseus([url], _game, show) {
  const first = await new Client(url).create("relay");
  const rooms = [first, await new Client(url).joinById(first.roomId)];
  rooms.forEach((room, seat) => {
    room.onStateChange(({ ply, text }) => show(seat, relayed(ply, text)));
    show(seat, relayed(0, ""));
  });
  return {
    send: (seat, _ply, move) => rooms[seat].send("move", move),
    close: () => rooms.map((room) => room.leave()),
  };
}

export const OPENERS = { dvorik, echo, boardgame, colyseus };
