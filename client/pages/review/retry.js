/** Playing one position of the game again, and hearing what the coach thinks of the new move. */

import { drawVerdict, isFault, nameMove } from "../../features/coach/index.js";
import { Sandbox } from "../../features/sandbox/index.js";
import { h } from "../../lib/render.js";
import { ApiError } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { positionBefore } from "./source.js";
import { say } from "./words.js";

/** @import { Content } from "../../lib/render.js" */
/** @import { Study } from "./index.js" */
/** @import { Parts, Stage } from "./screen.js" */

export class Retry {
  /** Counts tries, so that a late verdict on an earlier one is dropped. */
  #attempt = 0;
  /** @type {Content} */
  #words = null;
  #mayTryAgain = false;
  #leave;
  #stage;
  #study;
  #ply;
  #sandbox;

  /**
   * @param {Stage} stage
   * @param {Study} study
   * @param {number} ply
   * @param {() => void} leave
   */
  constructor(stage, study, ply, leave) {
    this.#stage = stage;
    this.#study = study;
    this.#ply = ply;
    this.#leave = leave;
    const onMove = (/** @type {string} */ move) => this.#judge(move);
    this.#sandbox = new Sandbox(stage.board, study.game, study.module, { onMove });
    this.#begin();
  }

  /** @returns {Parts} The try is judged by what the player could know, so no other hand is shown. */
  parts() {
    const actions = [
      this.#mayTryAgain && button(say("tryAgain"), () => this.#begin(), { icon: "again" }),
      button(say("backToReview"), this.#leave, { icon: "undo" }),
    ];
    return { words: this.#words, actions };
  }

  destroy() {
    this.#attempt += 1;
    this.#sandbox.destroy();
  }

  #begin() {
    const { record, scenes, players, module } = this.#study;
    const { seat, move } = record.moves[this.#ply];
    const { views, turn } = scenes[this.#ply];
    // The review has this position already, so the board is there even if the engine is not.
    const scene = { view: views[seat], turn, you: seat, bottom: seat, last: null, step: 0 };
    this.#sandbox.table.showAside(scene, players);
    this.#mayTryAgain = false;
    return this.#tell(async () => {
      await this.#sandbox.load({ ...positionBefore(this.#study, this.#ply), seat, players });
      return [
        h("h2", say("findBetter")),
        h("p", say("wasPlayed", { move: nameMove(move, module) })),
      ];
    });
  }

  /** @param {string} move */
  #judge(move) {
    this.#mayTryAgain = true;
    this.#freeze();
    const title = h("span", say("yourTry", { move: nameMove(move, this.#study.module) }));
    this.#words = [h("h2", title), h("p", say("thinking"))];
    this.#stage.redraw();
    return this.#tell(async () => {
      const told = await this.#sandbox.ask({ ask: "explain" });
      return [
        h("h2", title, drawVerdict(told)),
        h("p", told.text, " ", h("b", say(isFault(told) ? "keepLooking" : "found"))),
      ];
    });
  }

  /** A try is one move, even where the same seat would move again. */
  #freeze() {
    const { scene, table, bottom, players } = this.#sandbox;
    if (!scene?.legal.length) return;
    const { view, turn } = scene;
    table.showAside({ view, turn, you: bottom, bottom, last: null, step: 0 }, players);
  }

  /** @param {() => Promise<Content>} compose If the server fails it, the reason is told instead. */
  async #tell(compose) {
    const attempt = ++this.#attempt;
    const words = await compose().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      this.#mayTryAgain = true;
      return [h("p.ui-problem", error.message)];
    });
    if (attempt !== this.#attempt) return;
    this.#words = words;
    this.#stage.redraw();
  }
}
