/** A board with name plates around it. It knows no socket: any page may feed it scenes. */

import { loadBoard } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";
import { h, mount, once } from "../../lib/render.js";
import { loadStyles } from "../../net/loading.js";
import { toast } from "../../ui/toast.js";
import { preferences } from "../preferences/index.js";
import { playSound } from "../sound/index.js";
import { LiveMoves } from "./live-moves.js";
import { plate } from "./plate.js";

/** @import { Annotation, BoardHost, GameModule, Scene } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Moment, Player } from "./plate.js" */

/**
 * @typedef {object} Options
 * @property {boolean} [live] Moves are confirmed, chosen ahead and made as the person prefers.
 * @property {(seat: number) => Moment} [moment] Asked at each `redraw`, and with each scene.
 */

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
  /** @type {{scene: Scene<unknown>, players: Player[]} | null} */
  #seated = null;
  /** @type {number | null} The last scene's step, unless the next cannot follow from it. */
  #step = null;
  /** The step that the board is given, which never repeats, whatever is shown in between. */
  #shown = 0;
  #aside = false;
  #board;
  #live;

  /**
   * @param {HTMLElement} parent A box with a size of its own, which the table fills. It must be in
   *   the document by the first scene.
   * @param {Game} game
   * @param {GameModule<unknown>} module From {@link loadTable}.
   * @param {Pick<BoardHost, "play" | "choose" | "guide" | "attempt"> & Options} options
   */
  constructor(parent, { name, shape }, module, { play, choose, guide, attempt, live, moment }) {
    const element = html("div", { class: "board-box", "data-game": name });
    const space = html("div", { class: "table-space" });
    fill(parent, space);
    this.module = module;
    const host = { play, undo: () => this.reset(), redraw: () => this.redraw() };
    this.#live = live ? new LiveMoves(module, host) : null;
    /** Draws the plates again, and leaves the board alone. */
    this.redraw = mount(space, () => {
      const [near, ...far] = this.#plates(moment);
      return h(
        "div.table-column",
        {
          class: far.length > 1 && "many-seats",
          "--narrowest": shape.narrowest,
          "--widest": shape.widest,
        },
        h("div.seats-far", far),
        element,
        h("div.seats-near", near),
        this.#live?.view(),
      );
    });
    this.#board = module.createBoard({
      play: (move) => (this.#live ? this.#live.propose(move) : play(move)),
      choose,
      guide,
      attempt,
      premoves: () => Boolean(live) && !this.#aside && preferences.premoves,
      confirms: () => Boolean(live) && preferences.confirmMoves,
      hurries: () => Boolean(live),
      obvious: (move) => this.#live?.takeAsForced(move),
      element,
      notify: toast,
      plate: (seat) => space.querySelector(`.plate[data-seat="${seat}"]`),
      nameOf: (seat) => this.#seated?.players[seat].name ?? "",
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
    this.#draw({ ...scene, legal: [], ahead: undefined }, players);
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
    this.#seated = { scene, players };
    this.redraw();
    const advance = this.#step === null ? -1 : scene.step - this.#step;
    this.#step = scene.step;
    this.#shown += advance === 0 || advance === 1 ? advance : 2;
    if (advance > 0) for (const sound of this.module.sounds(scene)) playSound(sound);
    this.#board.show({ ...scene, step: this.#shown });
  }

  /**
   * @param {Options["moment"]} moment
   * @returns The nearest first. Play goes clockwise, so the next is on the far left.
   */
  #plates(moment) {
    if (!this.#seated) return [];
    const { scene, players } = this.#seated;
    return players.map((_, index) => {
      const seat = (scene.bottom + index) % players.length;
      const toMove = seat === scene.turn && !this.#aside;
      const detail = once(this.module.seatDetail, scene.view, seat, scene);
      const place = { seat, mine: seat === scene.you, toMove, detail };
      return plate({ ...players[seat], ...moment?.(seat) }, place);
    });
  }
}
