/** A table with no room: any position of any game, refereed by the server's engine. */

import { ApiError, api, request } from "../../net/api.js";
import { toast } from "../../ui/toast.js";
import { sidesOf } from "../table/players.js";
import { Table } from "../table/table.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { EngineScene, Played, Question } from "../../net/protocol.js" */
/** @import { Player } from "../table/plate.js" */

/**
 * @typedef {object} Setting
 * @property {unknown} position
 * @property {string[]} [variants]
 * @property {string[]} [past] Played from `position` before the sandbox begins.
 * @property {string[]} [moves] Played since.
 * @property {number | null} [seat] Mine. Without one I move for every side.
 * @property {number} [bottom] The seat drawn nearest: by default mine, or the first.
 * @property {Player[]} [players] By default the sides' names.
 */

/**
 * @typedef {object} SandboxListener
 * @property {(move: string, before: EngineScene) => unknown} [onMove] A move was made on the board.
 * @property {(message: string) => void} [onRefused] One was tried, and this is why it is illegal.
 * @property {(message: string) => void} [onUnanswered] One was tried, and was taken back because the
 *   engine could not be asked. It may well have been right.
 */

const SCENES_KEPT = 200;

export class Sandbox {
  /** @type {EngineScene | null} The engine's last answer. */
  scene = null;
  /** @type {Setting} */
  #setting = { position: null };
  /** @type {Played | null} */
  #last = null;
  #step = 0;
  #locked = false;
  /** Only the answer to the latest request is shown. */
  #requests = 0;
  /** @type {Map<string, EngineScene>} So that going back needs no connection. */
  #seen = new Map();
  #listener;

  /**
   * @param {HTMLElement} parent
   * @param {Game} game
   * @param {GameModule<unknown>} module
   * @param {SandboxListener} [listener]
   */
  constructor(parent, game, module, listener = {}) {
    this.game = game;
    this.#listener = listener;
    const play = (/** @type {string} */ move) => this.#tryMove(move, () => this.table.reset());
    // The board has not made such a move, and may hold good steps that led up to it.
    const attempt = (/** @type {string} */ move) => this.#tryMove(move, () => {});
    const guide = async () => this.scene?.guide ?? null;
    this.table = new Table(parent, game, module, { play, attempt, guide });
  }

  /** Those that led from the loaded position to the present one. */
  get moves() {
    return this.#setting.moves ?? [];
  }

  get variants() {
    return this.#setting.variants ?? [];
  }

  get bottom() {
    return this.#setting.bottom ?? this.#setting.seat ?? 0;
  }

  get players() {
    return this.#setting.players ?? sidesOf(this.game, this.scene?.seats ?? 0);
  }

  /**
   * Like `play`, it rejects with the engine's reason and then changes nothing.
   * @param {Setting} setting
   * @returns {Promise<boolean>} False if a later request has overtaken this one.
   */
  load(setting) {
    return this.#go(setting, null);
  }

  /** @param {string} move For whoever is to move. `onMove` is not told. */
  play(move) {
    const last = { seat: this.scene?.turn ?? 0, move };
    return this.#go({ ...this.#setting, moves: [...this.moves, move] }, last);
  }

  /** The present position, as the engine is asked about it. */
  get about() {
    return this.#about(this.#setting);
  }

  /**
   * Ask about the present position. `{ask: "explain"}` with no move asks about the last one made.
   * @template {Question | {ask: "explain"}} Q
   * @param {Q} question
   * @returns {Promise<import("../../net/protocol.js").Answers[Q["ask"]]>}
   */
  ask(question) {
    return request("POST", "engine", this.#whole(question));
  }

  /**
   * The same for an analysis board, whose questions give way to games.
   * @template {Question | {ask: "explain"}} Q
   * @param {Q} question
   * @param {AbortSignal} signal
   * @returns {Promise<import("../../net/protocol.js").Answers[Q["ask"]]>}
   */
  analyse(question, signal) {
    return request("POST", "analysis", this.#whole(question), signal);
  }

  /** @param {Question | {ask: "explain"}} question */
  #whole(question) {
    const { about } = this;
    if (question.ask !== "explain" || "move" in question) return { ...about, ...question };
    return { ...about, ...question, moves: about.moves.slice(0, -1), move: about.moves.at(-1) };
  }

  /** @param {Setting} setting */
  #about({ position, variants, past = [], moves = [] }) {
    return { game: this.game.name, position, variants, moves: [...past, ...moves] };
  }

  /** @param {number} bottom */
  turnTo(bottom) {
    this.#setting = { ...this.#setting, bottom };
    this.redraw();
  }

  /** @param {boolean} locked While it is, the board takes no move; `play` still does. */
  lock(locked) {
    this.#locked = locked;
    this.redraw();
  }

  /** Show the present position, as is needed after a demonstration. */
  redraw() {
    if (!this.scene) return;
    const { view, turn } = this.scene;
    const legal = this.#locked ? [] : this.scene.legal;
    const { bottom } = this;
    const you = this.#setting.seat ?? turn ?? bottom;
    const scene = { view, you, bottom, turn, legal, last: this.#last, step: this.#step };
    this.table.show(scene, this.players);
  }

  destroy() {
    this.#requests += 1;
    this.table.destroy();
  }

  /**
   * @param {Setting} setting
   * @param {Played | null} last The move that leads there from here, if one does.
   */
  async #go(setting, last) {
    const number = ++this.#requests;
    const scene = await this.sceneOf(setting).catch((error) => {
      if (number === this.#requests) throw error;
    });
    if (!scene || number !== this.#requests) return false;
    [this.scene, this.#setting, this.#last] = [scene, setting, last];
    this.#step += 1;
    if (!last) this.table.cut();
    this.redraw();
    return true;
  }

  /** @param {Setting} setting */
  async sceneOf(setting) {
    const [about, { seat }] = [this.#about(setting), setting];
    const key = JSON.stringify([about, seat]);
    const scene = this.#seen.get(key) ?? (await api.engine(about, { ask: "scene", seat }));
    this.#seen.set(key, scene);
    if (this.#seen.size > SCENES_KEPT) this.#seen.delete([...this.#seen.keys()][0]);
    return scene;
  }

  /**
   * @param {string} move
   * @param {() => void} takeBack
   */
  async #tryMove(move, takeBack) {
    const { onMove, onRefused = toast, onUnanswered = toast } = this.#listener;
    const before = this.scene;
    const played = await this.play(move).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      takeBack();
      (error.transient ? onUnanswered : onRefused)(error.message);
    });
    if (played && before) onMove?.(move, before);
  }
}
