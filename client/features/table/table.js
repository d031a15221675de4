/** A board with name plates around it. It knows no socket: any page may feed it scenes. */

import { loadBoard } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";
import { loadStyles } from "../../net/loading.js";
import { toast } from "../../ui/toast.js";
import { preferences } from "../preferences/index.js";
import { playSound } from "../sound/index.js";
import { LiveMoves } from "./live-moves.js";
import { drawPlate } from "./plate.js";

/** @import { Annotation, BoardHost, GameModule, Scene } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Player } from "./plate.js" */

/**
 * @param {Game} game
 * @returns {Promise<GameModule<unknown>>} Once all that a table needs has been fetched.
 */
export async function loadTable(game) {
  const sheets = ["table", "plate", "move-list", "confirmation"];
  const styles = sheets.map((sheet) => loadStyles(new URL(`./${sheet}.css`, import.meta.url)));
  return (await Promise.all([loadBoard(game), ...styles]))[0];
}

export class Table {
  /** @type {HTMLElement[]} */
  #plates = [];
  #far = html("div", { class: "seats-far" });
  #near = html("div", { class: "seats-near" });
  #seating = "";
  /** @type {number | null} The last scene's step, unless the next cannot follow from it. */
  #step = null;
  /** The step that the board is given, which never repeats, whatever is shown in between. */
  #shown = 0;
  #aside = false;
  #module;
  #board;
  #live;

  /**
   * @param {HTMLElement} parent A box in the document with a size of its own, which the table fills.
   * @param {Game} game
   * @param {GameModule<unknown>} module From {@link loadTable}.
   * @param {Pick<BoardHost, "play" | "guide" | "attempt"> & {live?: boolean}} callbacks In a `live`
   *   game, moves are confirmed, chosen ahead and made automatically as the person prefers.
   */
  constructor(parent, game, module, { play, guide, attempt, live }) {
    const element = html("div", { class: "board-box" });
    const column = html("div", { class: "table-column" }, this.#far, element, this.#near);
    column.style.setProperty("--narrowest", `${game.shape.narrowest}`);
    column.style.setProperty("--widest", `${game.shape.widest}`);
    fill(parent, html("div", { class: "table-space" }, column));
    this.#module = module;
    this.#live = live ? new LiveMoves(column, module, { play, undo: () => this.reset() }) : null;
    this.#board = module.createBoard({
      play: (move) => (this.#live ? this.#live.propose(move) : play(move)),
      guide,
      attempt,
      premoves: () => Boolean(live) && !this.#aside && preferences.premoves,
      element,
      notify: toast,
      plate: (seat) => this.#plates[seat] ?? null,
    });
  }

  /**
   * @param {Scene<unknown>} scene
   * @param {Player[]} players By seat.
   */
  show(scene, players) {
    if (this.#aside) this.cut();
    this.#aside = false;
    // Ahead of the board, which may answer the scene at once with a premove.
    this.#live?.follow(scene);
    this.#draw(scene, players);
  }

  /**
   * Show a scene that is not the game's own, in which no move can be made. `show` returns to it.
   * @param {Omit<Scene<unknown>, "legal">} scene
   * @param {Player[]} players
   */
  showAside(scene, players) {
    if (!this.#aside) this.cut();
    this.#aside = true;
    this.#live?.withdraw();
    this.#draw({ ...scene, legal: [] }, players);
  }

  /** The next scene does not follow from this one, so it comes without motion or sound. */
  cut() {
    this.#step = null;
  }

  /** @param {Annotation} [annotation] Drawn until the next step or the next call. */
  annotate({ moves = [], marks = [] } = {}) {
    this.#board.annotate({ moves, marks });
  }

  reset() {
    this.#live?.withdraw();
    this.#board.reset();
  }

  destroy() {
    this.#live?.destroy();
    this.#board.destroy();
  }

  /**
   * @param {Scene<unknown>} scene
   * @param {Player[]} players
   */
  #draw(scene, players) {
    this.#seat(players.length, scene.bottom);
    players.forEach((player, seat) => {
      drawPlate(this.#plates[seat], player, {
        mine: seat === scene.you,
        toMove: seat === scene.turn && !this.#aside,
        detail: this.#module.seatDetail(scene.view, seat),
      });
    });
    const advance = this.#step === null ? -1 : scene.step - this.#step;
    this.#step = scene.step;
    this.#shown += advance === 0 || advance === 1 ? advance : 2;
    if (advance > 0) for (const sound of this.#module.sounds(scene)) playSound(sound);
    this.#board.show({ ...scene, step: this.#shown });
  }

  /**
   * Play goes clockwise, so the seat after the nearest one is on the far left.
   * @param {number} count
   * @param {number} bottom
   */
  #seat(count, bottom) {
    if (this.#seating === `${bottom}/${count}`) return;
    this.#seating = `${bottom}/${count}`;
    this.#plates = Array.from({ length: count }, (_, seat) =>
      html("div", { class: "plate", "data-seat": seat }),
    );
    fill(this.#near, this.#plates[bottom]);
    fill(this.#far, ...this.#plates.slice(bottom + 1), ...this.#plates.slice(0, bottom));
  }
}
