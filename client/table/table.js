/** A board with name plates around it. It knows no socket: any page may feed it scenes. */

import { loadBoard } from "../games/registry.js";
import { fill, html, loadStyles } from "../lib/dom.js";
import { preferences } from "../preferences/index.js";
import { playSound } from "../sound/index.js";
import { toast } from "../ui/toast.js";
import { LiveMoves } from "./live-moves.js";
import { drawPlate } from "./plate.js";

/** @import { Annotation, BoardHost, GameModule, Scene } from "../games/contract.js" */
/** @import { Game } from "../games/registry.js" */
/** @import { Player } from "./plate.js" */

/**
 * @param {Game} game
 * @returns {Promise<GameModule<unknown>>} Once all that a table needs has been fetched.
 */
export async function loadTable(game) {
  const sheets = ["./table.css", "./confirmation.css"];
  const styles = sheets.map((sheet) => loadStyles(new URL(sheet, import.meta.url)));
  return (await Promise.all([loadBoard(game), ...styles]))[0];
}

export class Table {
  /** @type {HTMLElement[]} */
  #plates = [];
  #far = html("div", { class: "seats-far" });
  #near = html("div", { class: "seats-near" });
  #seating = "";
  /** @type {number | null} */
  #step = null;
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
      premoves: () => Boolean(live) && preferences.premoves,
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
    this.#seat(players.length, scene.bottom);
    players.forEach((player, seat) => {
      drawPlate(this.#plates[seat], player, {
        mine: seat === scene.you,
        toMove: seat === scene.turn,
        detail: this.#module.seatDetail(scene.view, seat),
      });
    });
    const advanced = this.#step !== null && scene.step > this.#step;
    this.#step = scene.step;
    if (advanced) for (const sound of this.#module.sounds(scene)) playSound(sound);
    // Ahead of the board, which may answer the scene at once with a premove.
    this.#live?.follow(scene);
    this.#board.show(scene);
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
