/** The table on which each show is put in turn, and what is said beside it. */

import { loadTable, Table } from "../../features/table/table.js";
import { html } from "../../lib/dom.js";

/** @import { Moment } from "../../features/table/plate.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Content } from "../../lib/render.js" */

/** @typedef {{label?: string, about?: string, status?: string, tools?: Content, address?: string}} Bill */

export class Stage {
  element = html("div", { class: "watch-table" });
  /** @type {() => Bill} */
  bill = () => ({});
  /** @type {Table | null} */
  #table = null;

  /**
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  constructor(redraw, signal) {
    this.redraw = redraw;
    signal.addEventListener("abort", () => this.#table?.destroy());
  }

  /**
   * A new table takes the last one's place. It rejects if the show has been ended meanwhile.
   * @param {Game} game
   * @param {AbortSignal} signal
   * @param {(seat: number) => Moment} [moment]
   */
  async lay(game, signal, moment) {
    const module = await loadTable(game);
    signal.throwIfAborted();
    this.#table?.destroy();
    this.#table = new Table(this.element, game, module, {
      play() {},
      guide: async () => null,
      moment,
    });
    return this.#table;
  }
}
