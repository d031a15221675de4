/** The engine's best lines in the position on the board, deepened pass by pass. */

import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { button } from "../../ui/controls.js";
import { apology } from "../coach/card.js";
import { say as coachSays } from "../coach/words.js";
import { say } from "./words.js";

/** @import { ShownLine } from "../../net/protocol.js" */
/** @import { Sandbox } from "../sandbox/index.js" */

const [LAST_PASS, SHOWN] = [3, 3];
const signed = new Intl.NumberFormat(language, {
  signDisplay: "exceptZero",
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export class Lines {
  /** @type {Map<string, {lines: ShownLine[], passes: number}>} */
  #known = new Map();
  #found = { lines: /** @type {ShownLine[]} */ ([]), passes: 0 };
  #problem = "";
  #showsAll = false;
  /** It stays where it was while the engine thinks. */
  #bar = "50%";
  #sandbox;
  #redraw;

  /**
   * @param {Sandbox} sandbox
   * @param {() => void} redraw
   */
  constructor(sandbox, redraw) {
    this.#sandbox = sandbox;
    this.#redraw = redraw;
  }

  get best() {
    return this.#found.lines[0]?.moves[0];
  }

  /** @param {string} name Of the sandbox's present position and the way to it. */
  turnTo(name) {
    this.#found = this.#known.get(name) ?? { lines: [], passes: 0 };
    this.#known.set(name, this.#found);
    [this.#problem, this.#showsAll] = ["", false];
  }

  /** @type {(signal: AbortSignal, passes?: number) => Promise<void>} */
  async deepen(signal, passes = LAST_PASS + 1) {
    const found = this.#found;
    const isKnown = () => found.lines.length > 0 && found.lines.every(({ exact }) => exact);
    try {
      while (
        !signal.aborted &&
        !this.#sandbox.scene?.result &&
        found.passes < passes &&
        !isKnown()
      ) {
        found.lines = (
          await this.#sandbox.analyse({ ask: "lines", effort: found.passes }, signal)
        ).lines;
        found.passes += 1;
        if (!signal.aborted) this.#redraw();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#problem = apology(error).text;
      this.#redraw();
    }
  }

  /** @param {(move: string) => unknown} play */
  view(play) {
    const { lines } = this.#found;
    const shown = lines
      .slice(0, this.#showsAll ? undefined : SHOWN)
      .filter(({ moves }) => moves.length > 0);
    const rows = shown.map((line) =>
      h(
        "li",
        h(
          "button.analysis-move",
          { onclick: () => play(line.moves[0]) },
          h("b", this.#figure(line)),
          " ",
          h("span.one-line", h("strong", line.moves[0]), " ", line.moves.slice(1).join(" ")),
        ),
      ),
    );
    const all = () => (this.#showsAll = true);
    const more =
      !this.#showsAll &&
      lines.length > SHOWN &&
      h("li", button(say("allTurns", { count: lines.length }), all));
    const waiting = lines.length === 0 && !this.#sandbox.scene?.result && coachSays("thinking");
    const words = this.#problem || this.#ending() || waiting;
    return [
      this.#chances(),
      h(
        "div.analysis-lines",
        { tabindex: 0 },
        words ? h("p", words) : h("ol", { "aria-label": say("lines") }, rows, more),
      ),
    ];
  }

  /** @param {ShownLine} line */
  #figure({ chances, exact, points }) {
    if (exact) return say(exact);
    return `${Math.round(100 * chances)}%${points === null ? "" : ` ${signed.format(points)}`}`;
  }

  #chances() {
    const { scene, game } = this.#sandbox;
    const [best] = this.#found.lines;
    const [first, second] = scene?.result?.scores ?? [];
    const ended = scene?.result && (1 + Math.sign(first - second)) / 2;
    const movers = best && Math.round(100 * best.chances) / 100;
    const white = ended ?? (best && (scene?.turn === 0 ? movers : 1 - movers));
    const percent = Math.round(100 * (white ?? 0.5));
    const [left, right] = [percent, 100 - percent].map((percent, seat) =>
      h("span", say("share", { side: game.sides[seat], percent })),
    );
    if (white !== undefined) this.#bar = `${percent}%`;
    const depth = best && !best.exact && h("span", say("depth", { depth: best.depth }));
    return h(
      "div.analysis-chances",
      { role: "group", "aria-label": say("chances") },
      h("p", white === undefined ? say("chances") : [left, depth, right]),
      h("div", { "aria-hidden": "true", "--white": this.#bar }),
    );
  }

  #ending() {
    const { scene, game, table, variants } = this.#sandbox;
    if (!scene?.result) return null;
    const [first, second] = scene.result.scores ?? [];
    const headline =
      first === second ? say("drawn") : say("won", { side: game.sides[first > second ? 0 : 1] });
    return [h("b", headline), " ", table.module.describeEnding(scene.result, variants)];
  }
}
