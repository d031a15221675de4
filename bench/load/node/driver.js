/**
 * Plays rounds of games against a server. Each line on standard input is an order, answered by one
 * line of JSON: `open` some rooms, `play` them, `watch` one, or `close` them.
 */

import { once } from "node:events";
import { createInterface } from "node:readline";
import WebSocket from "ws";
import { OPENERS, socketUrl } from "./tables.js";

const OPENING_AT_ONCE = 50;

/** One room. A move is done when both seats have seen it, and timed until the opponent has. */
class Game {
  screens = [];
  moves = [];
  #arrived = null;

  constructor(script, longest) {
    this.script = script;
    this.longest = Math.min(longest, script?.length ?? Infinity);
  }

  show = (seat, screen) => {
    this.screens[seat] = screen;
    this.#arrived?.(seat);
  };

  get over() {
    return this.moves.length >= this.longest || this.screens[0].turn === null;
  }

  /** @returns {Promise<number>} When the opponent saw it. */
  move() {
    const ply = this.moves.length;
    const mover = this.screens[0].turn;
    const { legal } = this.screens[mover];
    const move = this.script?.[ply] ?? legal[(ply * 7919) % legal.length];
    this.moves.push(move);
    this.table.send(mover, ply, move);
    return new Promise((resolve, reject) => {
      let seenAt;
      this.#arrived = (seat) => {
        if (this.screens[seat].ply <= ply) return;
        if (this.screens[seat].last !== move) reject(new Error(`${move} was not relayed`));
        if (seat !== mover) seenAt ??= performance.now();
        if (this.screens.every((screen) => screen.ply === ply + 1)) resolve(seenAt);
      };
    });
  }
}

let games = [];
let watchers = [];

async function inBatches(count, make) {
  for (let start = 0; start < count; start += OPENING_AT_ONCE) {
    const size = Math.min(OPENING_AT_ONCE, count - start);
    await Promise.all(Array.from({ length: size }, (_, i) => make(start + i)));
  }
}

/** As fast as the server goes up to move `plies`, with `window` moves on their way. */
async function closedLoop(window, plies) {
  const goesOn = (game) => !game.over && game.moves.length < plies;
  const ready = games.filter(goesOn);
  const lane = async () => {
    for (let game = ready.shift(); game; game = ready.shift()) {
      await game.move();
      if (goesOn(game)) ready.push(game);
    }
  };
  await Promise.all(Array.from({ length: window }, lane));
  return [];
}

/** Each move is timed from when it was due, so a slow answer cannot hide the moves it held up. */
async function atRate(rate) {
  const start = performance.now() + 50;
  const latencies = [];
  await Promise.all(
    games.map(async (game, index) => {
      while (!game.over) {
        const due = start + ((game.moves.length * games.length + index) * 1000) / rate;
        while (performance.now() < due) {
          await new Promise((wake) => setTimeout(wake, due - performance.now()));
        }
        latencies.push((await game.move()) - due);
      }
    }),
  );
  return latencies;
}

const ORDERS = {
  async open({ server, urls, game, rooms, scripts, longest }) {
    games = [];
    await inBatches(rooms, async (index) => {
      const made = new Game(scripts?.[index % scripts.length], longest ?? Infinity);
      made.table = await OPENERS[server](urls, game, made.show);
      games.push(made);
    });
    return { codes: games.map(({ table }) => table.code) };
  },

  async play({ rate, window, plies }) {
    const start = performance.now();
    const latencies = await (rate ? atRate(rate) : closedLoop(window, plies ?? Infinity));
    const seconds = (performance.now() - start) / 1000;
    const over = games.every((game) => game.over);
    return { seconds, latencies, over, plies: games.map(({ moves }) => moves.length) };
  },

  async watch({ url, code, count }) {
    await inBatches(count, async () => {
      const socket = new WebSocket(socketUrl(url, code), { perMessageDeflate: false });
      socket.on("message", (data) => {
        if (data.includes('"type":"state"')) socket.latest = data;
      });
      watchers.push(socket);
      await once(socket, "message");
    });
    return {};
  },

  async close() {
    const watched = watchers.map(({ latest }) => JSON.parse(latest).ply);
    for (const socket of watchers) socket.close();
    for (const { table } of games) table.close();
    [games, watchers] = [[], []];
    return { watched };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { order, ...details } = JSON.parse(line);
  console.log(JSON.stringify(await ORDERS[order](details)));
}
process.exit();
