/** The three things that there can be to watch. Each settles when it is over. */

import { playersOf, sceneOf, sidesOf } from "../../features/table/players.js";
import { Rewind } from "../../features/table/rewind.js";
import { describeTerms } from "../../features/table/terms.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { findGame, games } from "../../games/registry.js";
import { OPENING } from "../../games/shashki/position.js";
import { pause, repeat } from "../../lib/time.js";
import { api } from "../../net/api.js";
import { RoomConnection } from "../../net/room-connection.js";
import { describeStatus } from "../room/status.js";
import { readTimers } from "../room/timers.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { State } from "../../net/protocol.js" */
/** @import { Stage } from "./stage.js" */

const TICK_MS = 200;
const MOVE_MS = 1500;
const RESULT_MS = 5000;
const LEVEL = "hard";

/**
 * @param {Stage} stage
 * @param {State} first
 * @param {string} label
 * @param {AbortSignal} signal
 * @param {RoomConnection} [connection] Of a live game, whose clocks run.
 */
async function stageRoom(stage, first, label, signal, connection) {
  let state = first;
  const game = /** @type {Game} */ (findGame(state.game));
  const moment =
    connection && ((/** @type {number} */ seat) => readTimers(state, connection).plates[seat]);
  const table = await stage.lay(game, signal, moment);
  function draw() {
    if (signal.aborted) return;
    if (rewind.ply === null) table.show({ ...sceneOf(state), legal: [] }, playersOf(state));
    stage.redraw();
  }
  const rewind = new Rewind(table, draw);
  /** @param {State} fresh */
  function show(fresh) {
    state = fresh;
    rewind.follow(state);
    draw();
  }
  stage.bill = () => {
    const { headline, detail } = rewind.caption ?? describeStatus(state, table.module);
    return {
      label,
      about: `${game.title} · ${describeTerms(game, state)}`,
      status: rewind.caption
        ? detail
        : [headline, state.result && detail].filter(Boolean).join(". "),
      tools: connection && rewind.tools(),
      address: `/r/${state.code}?watch`,
    };
  };
  show(first);
  return { table, rewind, show };
}

/**
 * It ends once the result has been shown, or the game has been left; but not while I look back.
 * @type {(stage: Stage, code: string, isGone: () => boolean, signal: AbortSignal) => Promise<void>}
 */
export async function watchLive(stage, code, isGone, signal) {
  let state = await api.room(code);
  signal.throwIfAborted();
  /** @type {(state: State) => void} */
  let show = () => {};
  const ignore = () => {};
  const unheeded = {
    history: ignore,
    chat: ignore,
    refused: ignore,
    moveDropped: ignore,
    changed: ignore,
    resumed: ignore,
    ended: ignore,
    unanswered: ignore,
  };
  /** @param {State} fresh */
  function hear(fresh) {
    state = fresh;
    if (fresh.view) show(fresh);
  }
  const first = state;
  const connection = new RoomConnection(code, { ...unheeded, state: hear }, signal);
  const staged = await stageRoom(stage, first, say("live"), signal, connection);
  show = staged.show;
  hear(state);
  addEventListener("keydown", (event) => staged.rewind.press(event), { signal });
  repeat(() => staged.table.redraw(), TICK_MS, signal);
  const isDeserted = () =>
    isGone() && !state.seats.some(({ kind, online }) => kind === "human" && online);
  const goesOn = () => state.status === "playing" && !isDeserted() && !connection.closed;
  while (!signal.aborted && (goesOn() || staged.rewind.ply !== null)) await pause(TICK_MS, signal);
  await pause(RESULT_MS, signal);
}

/** @type {(stage: Stage, code: string, signal: AbortSignal) => Promise<void>} */
export async function playOver(stage, code, signal) {
  const over = await api.room(code);
  if (over.status !== "over") return;
  const seats = over.seats.map((seat) => ({ ...seat, online: true, score: 0, rematch: false }));
  const { rewind } = await stageRoom(stage, { ...over, seats }, say("replay"), signal);
  for (let ply = 0; ply <= over.ply && !signal.aborted; ply += 1) {
    await rewind.goTo(ply);
    await pause(ply < over.ply ? MOVE_MS : RESULT_MS, signal);
  }
}

/**
 * Each move is asked for as it is needed, so nothing is played for a tab that is out of sight.
 * @type {(stage: Stage, signal: AbortSignal) => Promise<void>}
 */
export async function playExhibition(stage, signal) {
  const game = findGame("shashki") ?? games[0];
  const about = { game: game.name, position: OPENING, moves: /** @type {string[]} */ ([]) };
  const table = await stage.lay(game, signal);
  const players = sidesOf(game, 2).map((side) => ({
    ...side,
    name: sayAtTable("computer"),
    computer: true,
    note: sayAtTable(LEVEL),
  }));
  let status = "";
  stage.bill = () => ({ label: say("exhibition"), about: say("exhibitionHint"), status });
  for (let last = null; !signal.aborted; ) {
    const { view, turn, result } = await api.engine(about, { ask: "scene" });
    signal.throwIfAborted();
    table.show(
      { view, turn, last, you: null, bottom: 0, legal: [], step: about.moves.length },
      players,
    );
    status = result ? (table.module.describeEnding(result, []) ?? "") : "";
    stage.redraw();
    if (result) return pause(RESULT_MS, signal);
    do await pause(MOVE_MS, signal);
    while (document.hidden && !signal.aborted);
    signal.throwIfAborted();
    const seed = Math.floor(Math.random() * 2 ** 31);
    const { move } = await api.engine(about, { ask: "best", level: LEVEL, seed });
    about.moves.push(move);
    last = { seat: turn ?? 0, move };
  }
}
