/** The analysis board: any position of shashki, explored for both sides with the coach. */

import { Sandbox } from "../../features/sandbox/index.js";
import { moveList } from "../../features/table/move-list.js";
import { loadTable } from "../../features/table/table.js";
import { findGame } from "../../games/registry.js";
import { OPENING } from "../../games/shashki/editor.js";
import { html } from "../../lib/dom.js";
import { replaceAddress } from "../../lib/history.js";
import { h, mount } from "../../lib/render.js";
import { ApiError } from "../../net/api.js";
import { loadStyles } from "../../net/loading.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { setTitle } from "../../ui/page.js";
import { toast, toastFailure } from "../../ui/toast.js";
import { Commentary } from "./commentary.js";
import { playOn, setUpPosition } from "./dialogs.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Visit } from "../../ui/page.js" */

/**
 * @typedef {object} Place The address has only the part of it that is worth sharing.
 * @property {string} start
 * @property {string[]} line Moves that were stepped back over stay until a different one is made.
 * @property {number} ply How far along the line the board is, or is about to be.
 * @property {number} bottom
 */

/** @param {Visit} visit */
export default async function openAnalysis(visit) {
  const game = /** @type {Game} */ (findGame("shashki"));
  const styles = loadStyles(new URL("./analysis.css", import.meta.url));
  const [module] = await Promise.all([loadTable(game), styles]);
  if (visit.signal.aborted) return;
  setTitle("", say("title"));
  const line = visit.query.get("moves")?.match(/[^\s,]+/g) ?? [];
  const start = visit.query.get("position") ?? OPENING;
  /** @type {Place} */
  const place = visit.keep({ start, line, ply: line.length, bottom: 0 });
  const page = new AnalysisPage(visit, place, game, module);
  try {
    await page.open(place.start, place.line, place.ply);
  } catch (error) {
    if (!(error instanceof ApiError) || error.transient) throw error;
    await page.open(OPENING);
    toast(say("badLink", { cause: error.message }));
  }
}

/**
 * @param {"back" | "forward" | "flip" | "setUp"} name
 * @param {import("../../ui/icons.js").IconName} picture
 * @param {() => void} onclick
 */
function tool(name, picture, onclick, off = false) {
  const named = { "aria-label": say(name), title: say(name), "aria-disabled": `${off}` };
  return h("button.ui-chip", { ...named, onclick }, icon(picture));
}

class AnalysisPage {
  #board = html("div", { class: "analysis-table" });
  #place;
  #game;
  #sandbox;
  #commentary;
  #redraw;

  /**
   * @param {Visit} visit
   * @param {Place} place
   * @param {Game} game
   * @param {GameModule<unknown>} module
   */
  constructor({ element, signal }, place, game, module) {
    this.#place = place;
    this.#game = game;
    this.#sandbox = new Sandbox(this.#board, game, module, {
      onMove: (move) => this.#record(move),
    });
    this.#commentary = new Commentary(this.#sandbox, game, module, () => this.#redraw());
    this.#redraw = mount(element, () => this.#view(), signal);
    addEventListener("keydown", (event) => this.#step(event), { signal });
    signal.addEventListener("abort", () => {
      this.#commentary.stop();
      this.#sandbox.destroy();
    });
  }

  /**
   * @param {string} start
   * @param {string[]} [line]
   */
  async open(start, line = [], ply = 0) {
    const setting = { position: start, moves: line.slice(0, ply), bottom: this.#place.bottom };
    if (!(await this.#sandbox.load(setting))) return;
    Object.assign(this.#place, { start, line });
    this.#show();
  }

  #view() {
    const { start, ply, line, bottom } = this.#place;
    const { scene, moves } = this.#sandbox;
    const first = /^\W*B/i.test(start) ? 1 : 0;
    const played = line.map((move, index) => ({ move, seat: (first + index) % 2 }));
    const setUp = () =>
      setUpPosition(this.#game, { position: `${scene?.position}`, bottom }, (it) => this.open(it));
    const disabled = Boolean(scene?.result);
    const tools = [
      tool("back", "back", () => this.#goTo(this.#place.ply - 1), ply === 0),
      tool("forward", "forward", () => this.#goTo(this.#place.ply + 1), ply === line.length),
      tool("flip", "flip", () => this.#flip()),
      tool("setUp", "pencil", setUp),
      button(say("playOn"), () => scene && playOn(this.#game, scene), { disabled }),
    ];
    const panel = h(
      "div.analysis-panel.ui-panel",
      h("h1", say("title")),
      this.#commentary.view(),
      moveList(scene ? played : [], moves.length, (wanted) => this.#goTo(wanted)),
      h("div.analysis-tools", tools),
    );
    return h("div.analysis", this.#board, panel);
  }

  #flip() {
    this.#place.bottom = 1 - this.#place.bottom;
    this.#sandbox.turnTo(this.#place.bottom);
    if (this.#sandbox.scene) this.#show();
  }

  /** @param {string} move */
  #record(move) {
    const { moves } = this.#sandbox;
    if (this.#place.line[moves.length - 1] !== move) this.#place.line = moves;
    this.#show();
  }

  /** @param {number} ply */
  async #goTo(ply) {
    const { start, line, bottom } = this.#place;
    if (ply < 0 || ply > line.length) return;
    const sandbox = this.#sandbox;
    this.#place.ply = ply;
    const arriving =
      ply === sandbox.moves.length + 1
        ? sandbox.play(line[ply - 1])
        : sandbox.load({ position: start, moves: line.slice(0, ply), bottom });
    // A failure leaves the board where it was, and the rest of the page must agree with it.
    if ((await arriving.catch(toastFailure)) !== false) this.#show();
  }

  /** @param {KeyboardEvent} event The board's squares and dialogs have their own use for arrows. */
  #step(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.defaultPrevented || event.altKey || document.querySelector(":modal");
    if (way && !taken) this.#goTo(this.#place.ply + way);
  }

  #show() {
    const { start } = this.#place;
    const { moves } = this.#sandbox;
    const ply = moves.length;
    this.#place.ply = ply;
    const query = new URLSearchParams();
    if (start !== OPENING) query.set("position", start);
    if (ply > 0) query.set("moves", moves.join(","));
    const search = `${query}`.replace(/%3A|%2C/g, decodeURIComponent);
    replaceAddress(search ? `?${search}` : location.pathname);
    this.#commentary.follow(search);
  }
}
