/** Playing one position of the game again, and hearing what the coach thinks of the new move. */

import { drawVerdict, isFault, nameMove } from "../../coach/index.js";
import { fill, html } from "../../lib/dom.js";
import { ApiError } from "../../net/api.js";
import { Sandbox } from "../../sandbox/index.js";
import { button } from "../../ui/button.js";
import { positionBefore } from "./source.js";
import { say } from "./words.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Study } from "./index.js" */
/** @import { Stage } from "./screen.js" */

export class Retry {
  /** Counts tries, so that a late verdict on an earlier one is dropped. */
  #attempt = 0;
  #again = button(say("tryAgain"), () => this.#begin(), { icon: "again" });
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
    const onMove = (/** @type {string} */ move) => this.#judge(move);
    this.#sandbox = new Sandbox(stage.board, study.game, study.module, { onMove });
    // The try is judged by what the player could know, so the other hands are put away.
    fill(stage.hands);
    fill(stage.actions, this.#again, button(say("backToReview"), leave, { icon: "undo" }));
    this.#begin();
  }

  destroy() {
    this.#attempt += 1;
    this.#sandbox.destroy();
  }

  #begin() {
    const { record, players, module } = this.#study;
    const { seat, move } = record.moves[this.#ply];
    if (this.#again === document.activeElement) this.#stage.words.focus({ preventScroll: true });
    this.#again.hidden = true;
    return this.#tell(async () => {
      await this.#sandbox.load({ ...positionBefore(this.#study, this.#ply), seat, players });
      return [
        html("h2", {}, say("findBetter")),
        html("p", {}, say("wasPlayed", { move: nameMove(move, module) })),
      ];
    });
  }

  /** @param {string} move */
  #judge(move) {
    this.#again.hidden = false;
    this.#freeze();
    const title = html("span", {}, say("yourTry", { move: nameMove(move, this.#study.module) }));
    fill(this.#stage.words, html("h2", {}, title), html("p", {}, say("thinking")));
    return this.#tell(async () => {
      const told = await this.#sandbox.ask({ ask: "explain" });
      return [
        html("h2", {}, title, drawVerdict(told)),
        html("p", {}, told.text, " ", html("b", {}, say(isFault(told) ? "keepLooking" : "found"))),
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

  /** @param {() => Promise<Child[]>} compose If the server fails it, the reason is told instead. */
  async #tell(compose) {
    const attempt = ++this.#attempt;
    const words = await compose().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      this.#again.hidden = false;
      return [html("p", { class: "ui-problem" }, error.message)];
    });
    if (attempt === this.#attempt) fill(this.#stage.words, ...words);
  }
}
