/**
 * Shows the last move again. It is played on a second table, laid over the game's own, which goes
 * on untouched beneath it with any move that is half made or chosen ahead.
 */

import { playersOf, sceneOf, seatName } from "../../features/table/players.js";
import { Table } from "../../features/table/table.js";
import { tool } from "../../features/table/tool.js";
import { html } from "../../lib/dom.js";
import { catalogue } from "../../lib/language.js";
import { pause } from "../../lib/time.js";
import { request } from "../../net/api.js";
import { announce, toastFailure } from "../../ui/toast.js";
import { say as sayInRoom } from "./words.js";

/** @import { Options } from "../../features/table/table.js" */
/** @import { PastScenes, State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */
/** @import { Status } from "./status.js" */

/** @typedef {Pick<State, "ply" | "view" | "turn" | "last">} PastScene */

const FIRST_LOOK_MS = 700;
const MOVE_MS = 1700;

const say = catalogue({
  replay: { en: "Replay the last move", ru: "Повторить последний ход" },
  lastMove: { en: "Last move", ru: "Последний ход" },
});

export class Replay {
  /** @type {Status | null} While there is one, the past covers the table. */
  caption = null;
  /** @type {Table | null} */
  table = null;
  /** @type {PastScene[]} Before the last move and after it, if this page has seen both. */
  #seen = [];
  /** @type {AbortController | null} */
  #showing = null;
  #room;
  #place;
  #moment;

  /**
   * @param {Room} room
   * @param {HTMLElement} place The box of the game's own table.
   * @param {Options["moment"]} moment
   */
  constructor(room, place, moment) {
    this.#room = room;
    this.#place = place;
    this.#moment = moment;
  }

  /** @type {(before: State | null, state: State) => void} A new position ends the showing. */
  follow(before, state) {
    if (state.step === before?.step && !state.result) return;
    this.stop();
    const follows = before?.game_id === state.game_id && state.ply === before.ply + 1;
    if (!follows) this.#seen = [];
    else if (!this.#isPass(state)) this.#seen = [before, state];
  }

  button() {
    const { result, ply } = this.#room.state;
    const possible = ply > 0;
    const press = () => (this.#showing ? this.stop() : possible && this.#play());
    return !result && tool(say("replay"), "replay", press, { "aria-disabled": `${!possible}` });
  }

  stop() {
    if (!this.#showing) return;
    this.#showing.abort();
    this.#showing = null;
    this.caption = null;
    this.#room.redraw();
  }

  async #play() {
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const [before, after] = this.#seen.length > 0 ? this.#seen : await this.#fetch();
    if (signal.aborted) return;
    if (after?.last) {
      const { state, module, redraw } = this.#room;
      const name = seatName(state.seats[after.last.seat], state.seats);
      const detail = sayInRoom("moved", { name, move: module.describeMove(after.last.move) });
      this.caption = { headline: say("lastMove"), detail };
      announce(detail);
      this.#cover(signal);
      redraw();
      this.#show({ ...before, last: null });
      await pause(FIRST_LOOK_MS, signal);
      if (!signal.aborted) this.#show(after);
      await pause(MOVE_MS, signal);
    }
    if (!signal.aborted) this.stop();
  }

  /** @param {AbortSignal} signal Takes the second table away. */
  #cover(signal) {
    const { game, module } = this.#room;
    const box = html("div", { inert: true });
    const cover = html("div", { class: "room-replay", onclick: () => this.stop() }, box);
    this.#place.append(cover);
    const silent = { play() {}, guide: async () => null };
    this.table = new Table(box, game, module, { ...silent, moment: this.#moment });
    this.#place.addEventListener("keydown", () => this.stop(), { capture: true, signal });
    signal.addEventListener("abort", () => {
      this.table?.destroy();
      this.table = null;
      cover.remove();
    });
  }

  /** @param {PastScene} scene */
  #show({ ply, view, turn, last }) {
    const { state } = this.#room;
    this.table?.showAside({ ...sceneOf(state), view, turn, last, step: ply }, playersOf(state));
  }

  /** @returns {Promise<PastScene[]>} None if they cannot be had, or play has moved on. */
  async #fetch() {
    const { code, ply, step, seats } = this.#room.state;
    const path = `rooms/${code}/scenes?from=${Math.max(0, ply - seats.length)}`;
    /** @type {PastScenes | void} */
    const past = await request("GET", path).catch(toastFailure);
    const scenes = past?.step === step ? past.scenes : [];
    const last = scenes.findLastIndex((scene, index) => index > 0 && !this.#isPass(scene));
    return last > 0 ? scenes.slice(last - 1) : scenes.slice(-2);
  }

  /** @param {PastScene} scene A pass leaves nothing to see, so the move before it is shown. */
  #isPass({ last }) {
    return last?.move === "done";
  }
}
