/** Between a board and a game in play: asks before sending a move, and makes the forced ones. */

import { preferenceEvents, preferences } from "../preferences/index.js";
import { confirmation } from "./confirmation.js";

/** @import { GameModule, Scene } from "../../games/contract.js" */

export class LiveMoves {
  /** @type {Scene<unknown> | null} */
  #scene = null;
  /** @type {Set<string>} Were these played for me again, no takeback could get behind them. */
  #forcedViews = new Set();
  /** Whether I have moved at this step. */
  #moved = false;
  /** @type {string | null | undefined} What the board has said of this step, if anything. */
  #obvious;
  #timer = 0;
  #life = new AbortController();
  /** @type {{move: string, madeOn: Element | null} | null} A move that awaits confirmation. */
  #proposal = null;
  #module;
  #table;

  /**
   * @param {GameModule<unknown>} module
   * @param {{play: (move: string) => void, undo: () => void, redraw: () => void}} table
   */
  constructor(module, table) {
    this.#module = module;
    this.#table = table;
    const { signal } = this.#life;
    preferenceEvents.addEventListener("change", () => this.#awaitForced(), { signal });
    /** @param {KeyboardEvent} event An open dialog has the first claim on Escape. */
    const cancels = ({ key }) => key === "Escape" && !document.querySelector(":modal");
    addEventListener("keydown", (event) => cancels(event) && this.#answer(false), { signal });
  }

  view() {
    const move = this.#proposal?.move;
    return move ? confirmation(this.#module.describeMove(move), this.#answer) : null;
  }

  /** @param {Scene<unknown>} scene */
  follow(scene) {
    if (scene.step !== this.#scene?.step || scene.legal.length === 0) this.withdraw();
    if (scene.turn === null) this.#forcedViews.clear();
    this.#scene = scene;
    this.#awaitForced();
  }

  /** @param {string} move Made on the board. */
  propose(move) {
    this.#stopTimer();
    this.#moved = true;
    if (preferences.confirmMoves && !this.#module.confirmsMoves) {
      this.#proposal = { move, madeOn: document.activeElement };
      this.#table.redraw();
    } else this.#table.play(move);
  }

  /** @param {string | null} move One that is as good as forced; or null, if I am playing by hand. */
  takeAsForced(move) {
    this.#obvious = move;
    this.#stopTimer();
    this.#awaitForced();
  }

  /** Forget whatever was about to be sent. */
  withdraw() {
    this.#stopTimer();
    this.#moved = false;
    this.#obvious = undefined;
    this.#closeQuestion();
  }

  destroy() {
    this.withdraw();
    this.#life.abort();
  }

  /** @param {boolean} confirmed */
  #answer = (confirmed) => {
    const proposal = this.#proposal;
    if (!proposal) return;
    this.#closeQuestion();
    if (confirmed) this.#table.play(proposal.move);
    else this.#table.undo();
  };

  /** Like a dialog, the question hands the focus back to where it took it from. */
  #closeQuestion() {
    if (!this.#proposal) return;
    const { madeOn } = this.#proposal;
    const focused = document.activeElement?.closest(".table-confirmation");
    if (focused && madeOn instanceof HTMLElement) madeOn.focus({ preventScroll: true });
    this.#proposal = null;
    this.#table.redraw();
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #awaitForced() {
    if (!preferences.autoForced) return this.#stopTimer();
    if (!this.#scene || this.#obvious === null || this.#moved || this.#timer) return;
    const { legal } = this.#scene;
    const move = legal.length === 1 ? legal[0] : this.#obvious;
    if (!move) return;
    const view = JSON.stringify(this.#scene.view);
    const pause = this.#module.forcedPause(move);
    if (pause === null || this.#forcedViews.has(view)) return;
    this.#timer = setTimeout(() => {
      this.#forcedViews.add(view);
      this.#table.play(move);
    }, pause);
  }
}
