/** A board with name plates around it. It knows no socket: any page may feed it scenes. */

import { loadBoard } from "../games/registry.js";
import { fill, html, loadStyles } from "../lib/dom.js";
import { toast } from "../ui/toast.js";
import { drawPlate } from "./plate.js";

/** @import { BoardHost, GameModule, Scene } from "../games/contract.js" */
/** @import { Game } from "../games/registry.js" */
/** @import { Player } from "./plate.js" */

/**
 * @param {Game} game
 * @returns {Promise<GameModule<unknown>>} Once all that a table needs has been fetched.
 */
export async function loadTable(game) {
  const styles = loadStyles(new URL("./table.css", import.meta.url));
  return (await Promise.all([loadBoard(game), styles]))[0];
}

export class Table {
  /** @type {HTMLElement[]} */
  #plates = [];
  #far = html("div", { class: "seats-far" });
  #near = html("div", { class: "seats-near" });
  #seating = "";
  #module;
  #board;

  /**
   * @param {HTMLElement} parent A box in the document with a size of its own, which the table fills.
   * @param {Game} game
   * @param {GameModule<unknown>} module From {@link loadTable}.
   * @param {Pick<BoardHost, "play" | "guide">} moves
   */
  constructor(parent, game, module, moves) {
    const element = html("div", { class: "board-box" });
    const column = html("div", { class: "table-column" }, this.#far, element, this.#near);
    column.style.setProperty("--narrowest", `${game.shape.narrowest}`);
    column.style.setProperty("--widest", `${game.shape.widest}`);
    fill(parent, html("div", { class: "table-space" }, column));
    this.#module = module;
    this.#board = module.createBoard({
      ...moves,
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
    this.#board.show(scene);
  }

  reset() {
    this.#board.reset();
  }

  destroy() {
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
