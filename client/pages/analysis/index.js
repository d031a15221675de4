/** The analysis board: any position of shashki, explored for both sides with the coach. */

import { findGame } from "../../games/registry.js";
import { OPENING } from "../../games/shashki/editor.js";
import { fill, html, loadStyles } from "../../lib/dom.js";
import { ApiError } from "../../net/api.js";
import { Sandbox } from "../../sandbox/index.js";
import { MoveList } from "../../table/move-list.js";
import { loadTable } from "../../table/table.js";
import { button } from "../../ui/button.js";
import { setTitle } from "../../ui/header.js";
import { icon } from "../../ui/icons.js";
import { toast, toastFailure } from "../../ui/toast.js";
import { Commentary } from "./commentary.js";
import { playOn, setUpPosition } from "./dialogs.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Visit } from "../../router.js" */

/** @param {Visit} visit */
export default async function openAnalysis(visit) {
  const game = /** @type {Game} */ (findGame("shashki"));
  const styles = loadStyles(new URL("./analysis.css", import.meta.url));
  const [module] = await Promise.all([loadTable(game), styles]);
  if (visit.signal.aborted) return;
  setTitle("", say("title"));
  const page = new AnalysisPage(visit, game, module);
  const moves = visit.query.get("moves")?.match(/[^\s,]+/g) ?? [];
  try {
    await page.open(visit.query.get("position") ?? OPENING, moves);
  } catch (error) {
    if (!(error instanceof ApiError) || error.passing) throw error;
    await page.open(OPENING, []);
    toast(say("badLink", { cause: error.message }));
  }
}

/**
 * @param {"back" | "forward" | "flip" | "setUp"} name
 * @param {import("../../ui/icons.js").IconName} picture
 * @param {() => void} onclick
 */
function tool(name, picture, onclick) {
  const attributes = { class: "ui-chip", "aria-label": say(name), title: say(name), onclick };
  return html("button", attributes, icon(picture));
}

class AnalysisPage {
  #start = OPENING;
  /** @type {string[]} Moves that were stepped back over stay until a different one is made. */
  #line = [];
  /** How far along the line the board is, or is about to be. */
  #ply = 0;
  #list = new MoveList();
  #back = tool("back", "back", () => this.#goTo(this.#ply - 1));
  #forward = tool("forward", "forward", () => this.#goTo(this.#ply + 1));
  #playOn;
  #sandbox;
  #commentary;

  /**
   * @param {Visit} visit
   * @param {Game} game
   * @param {GameModule<unknown>} module
   */
  constructor({ element, signal }, game, module) {
    const place = html("div", { class: "analysis-table" });
    const panel = html("div", { class: "analysis-panel ui-panel" });
    fill(element, html("div", { class: "analysis" }, place, panel));
    const sandbox = new Sandbox(place, game, module, { onMove: (move) => this.#record(move) });
    this.#sandbox = sandbox;
    this.#commentary = new Commentary(sandbox, game, module);
    const flip = () => {
      sandbox.turnTo(1 - sandbox.bottom);
      this.#show();
    };
    const setUp = () => {
      const present = { position: `${sandbox.scene?.position}`, bottom: sandbox.bottom };
      setUpPosition(game, present, (position) => this.open(position, []));
    };
    this.#playOn = button(say("playOn"), () => sandbox.scene && playOn(game, sandbox.scene));
    const tools = [this.#back, this.#forward, tool("flip", "flip", flip)];
    fill(
      panel,
      html("h1", {}, say("title")),
      ...this.#commentary.elements,
      this.#list.element,
      html(
        "div",
        { class: "analysis-tools" },
        ...tools,
        tool("setUp", "pencil", setUp),
        this.#playOn,
      ),
    );
    addEventListener("keydown", (event) => this.#step(event), { signal });
    signal.addEventListener("abort", () => {
      this.#commentary.stop();
      sandbox.destroy();
    });
  }

  /**
   * @param {string} position
   * @param {string[]} moves
   */
  async open(position, moves) {
    const { bottom } = this.#sandbox;
    if (!(await this.#sandbox.load({ position, moves, bottom }))) return;
    [this.#start, this.#line] = [position, moves];
    this.#show();
  }

  /** @param {string} move */
  #record(move) {
    const { moves } = this.#sandbox;
    if (this.#line[moves.length - 1] !== move) this.#line = moves;
    this.#show();
  }

  /** @param {number} ply */
  async #goTo(ply) {
    if (ply < 0 || ply > this.#line.length) return;
    const sandbox = this.#sandbox;
    this.#ply = ply;
    const moves = this.#line.slice(0, ply);
    const arriving =
      ply === sandbox.moves.length + 1
        ? sandbox.play(moves[ply - 1])
        : sandbox.load({ position: this.#start, moves, bottom: sandbox.bottom });
    // A failure leaves the board where it was, and the rest of the page must agree with it.
    if ((await arriving.catch(toastFailure)) !== false) this.#show();
  }

  /** @param {KeyboardEvent} event The board's squares and dialogs have their own use for arrows. */
  #step(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.defaultPrevented || event.altKey || document.querySelector(":modal");
    if (way && !taken) this.#goTo(this.#ply + way);
  }

  #show() {
    const { moves, scene } = this.#sandbox;
    const ply = moves.length;
    this.#ply = ply;
    const first = /^\W*B/i.test(this.#start) ? 1 : 0;
    const played = this.#line.map((move, index) => ({ move, seat: (first + index) % 2 }));
    this.#list.show(played, { ply, goTo: (wanted) => this.#goTo(wanted) });
    this.#back.ariaDisabled = `${ply === 0}`;
    this.#forward.ariaDisabled = `${ply === this.#line.length}`;
    this.#playOn.disabled = Boolean(scene?.result);

    const query = new URLSearchParams();
    if (this.#start !== OPENING) query.set("position", this.#start);
    if (ply > 0) query.set("moves", moves.join(","));
    const search = `${query}`.replace(/%3A|%2C/g, decodeURIComponent);
    history.replaceState(null, "", search ? `?${search}` : location.pathname);
    this.#commentary.follow(search);
  }
}
