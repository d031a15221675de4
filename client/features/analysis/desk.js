/** An analysis board: a tree of moves that is walked, grown and annotated, for both sides. */

import { html } from "../../lib/dom.js";
import { h } from "../../lib/render.js";
import { loadStyles } from "../../net/loading.js";
import { confirmFirst, offerActions } from "../../ui/choices.js";
import { button, choice } from "../../ui/controls.js";
import { toastFailure } from "../../ui/toast.js";
import { Sandbox } from "../sandbox/index.js";
import { tool } from "../table/tool.js";
import { Advisers } from "./advisers.js";
import { printDiagram } from "./diagram.js";
import { chooseRoll, editNote, playOn } from "./dialogs.js";
import { notation, readable } from "./notation.js";
import { COLOURS, Pen, toggled } from "./pen.js";
import { find, isMainLine, isRoll, sideways, toTheEnd } from "./tree.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Content } from "../../lib/render.js" */
/** @import { Action } from "../../ui/choices.js" */
/** @import { Branch, Edit } from "./tree.js" */

/**
 * What lies on the desk. Its page keeps it, and may change `root` at any time.
 * @typedef {object} Sheet
 * @property {string} title
 * @property {unknown} position
 * @property {string[]} variants
 * @property {number} firstNumber
 * @property {Branch} root
 * @property {(edit: Edit) => void} edit
 */

/**
 * @typedef {object} Page
 * @property {AbortSignal} signal
 * @property {() => void} redraw
 * @property {(byHand: boolean) => void} moved The board shows another position, or has been turned.
 * @property {() => (Action | false)[]} [actions] Its own, for the menu.
 * @property {"engine" | "off"} adviser At first.
 */

await loadStyles(new URL("./analysis.css", import.meta.url));

export class Desk {
  /** @type {string[]} Where the board is, or is about to be. */
  path = [];
  bottom = 0;
  #firstSeat = 0;
  #board = html("div", { class: "analysis-table" });
  /** @type {Sheet | null} */
  #sheet = null;
  #advisers;
  #pen;
  #page;

  /**
   * @param {Game} game
   * @param {GameModule<unknown>} module
   * @param {Page} page
   */
  constructor(game, module, page) {
    const { signal, redraw, adviser } = page;
    this.#page = page;
    this.sandbox = new Sandbox(this.#board, game, module, { onMove: () => this.#record() });
    this.#advisers = new Advisers(this.sandbox, redraw, adviser);
    const draw = (/** @type {string} */ shape) =>
      this.#note({ shapes: toggled(this.#branch?.shapes ?? [], shape) });
    this.#pen = new Pen(this.#board, draw, signal);
    addEventListener("keydown", (event) => this.#press(event), { signal });
    signal.addEventListener("abort", () => {
      this.#advisers.stop();
      this.sandbox.destroy();
    });
  }

  /** @type {(sheet: Sheet, path: string[]) => Promise<void>} Rejects if the rules refuse either. */
  async open(sheet, path) {
    const { position, variants } = sheet;
    const { turn } = await this.sandbox.sceneOf({ position, variants });
    if (!(await this.sandbox.load({ position, variants, moves: path, bottom: this.bottom })))
      return;
    [this.#sheet, this.#firstSeat] = [sheet, turn ?? 0];
    this.#arrive(false);
  }

  /** @param {string[]} path */
  async go(path, byHand = true) {
    const { sandbox } = this;
    const [last, shown] = [path.at(-1), `${sandbox.moves}`];
    const isStill = `${path}` === shown && `${this.path}` === shown;
    if (!this.#sheet || isStill) return;
    this.path = path;
    const { position, variants } = this.#sheet;
    const isNext = last && !isRoll(last) && `${path.slice(0, -1)}` === shown;
    const arriving = isNext
      ? sandbox.play(last)
      : sandbox.load({ position, variants, moves: path, bottom: this.bottom });
    // A failure leaves the board where it was, and the rest of the page must agree with it.
    if ((await arriving.catch(toastFailure)) !== false) this.#arrive(byHand);
  }

  /** @param {number} bottom */
  turnTo(bottom, byHand = true) {
    if (bottom === this.bottom) return;
    this.bottom = bottom;
    this.sandbox.turnTo(bottom);
    this.#arrive(byHand);
  }

  /** After the sheet's tree has changed. */
  refresh() {
    this.#pen.show(this.#branch?.shapes ?? []);
    this.#page.redraw();
  }

  /** @param {Content} heading */
  view(heading) {
    const { scene, game } = this.sandbox;
    const sheet = this.#sheet;
    const play = (/** @type {string} */ step) => this.#play(step);
    const awaitsRoll = scene && !scene.result && scene.legal.length === 0;
    const panel = h(
      "div.analysis-panel.table-panel.ui-panel",
      h("div.analysis-heading", heading),
      this.#tools(),
      awaitsRoll &&
        h(
          "div.analysis-extra",
          button(say("setRoll"), () => chooseRoll(play), { primary: true }),
        ),
      this.#pen.isHeld && this.#colours(),
      sheet &&
        notation(sheet.root, 2 * sheet.firstNumber + this.#firstSeat, this.#branch, (path) =>
          this.go(path),
        ),
      this.#advisers.view(play),
    );
    return h(
      "div.analysis",
      { "data-game": game.name, class: this.#pen.isHeld && "drawing" },
      this.#board,
      panel,
    );
  }

  get #branch() {
    return this.#sheet ? find(this.#sheet.root, this.sandbox.moves) : undefined;
  }

  /** @param {boolean} byHand */
  #arrive(byHand) {
    this.path = this.sandbox.moves;
    this.#advisers.follow();
    this.#page.moved(byHand);
    this.refresh();
  }

  #record() {
    if (!this.#branch) this.#sheet?.edit({ do: "add", path: this.sandbox.moves });
    this.#arrive(true);
  }

  /** @param {string} step */
  async #play(step) {
    const path = [...this.sandbox.moves, step];
    await this.go(path);
    if (`${this.sandbox.moves}` === `${path}` && !this.#branch) this.#edit({ do: "add", path });
  }

  /** @param {Edit} edit */
  #edit(edit) {
    this.#sheet?.edit(edit);
    this.refresh();
  }

  /** @type {(note: import("./tree.js").Note, path?: string[]) => void} */
  #note(note, path = this.sandbox.moves) {
    this.#edit({ do: "note", path, note });
  }

  /** @returns {Record<string, string[]>} Where each key leads. */
  #ways() {
    const { path } = this;
    const root = this.#sheet?.root ?? { move: "", children: [] };
    const end = toTheEnd(root, path);
    return {
      Home: [],
      ArrowLeft: path.slice(0, -1),
      ArrowRight: end.slice(0, path.length + 1),
      End: end,
      ArrowUp: sideways(root, path, -1),
      ArrowDown: sideways(root, path, 1),
    };
  }

  /** @param {KeyboardEvent} event The board's squares, fields and dialogs have their own use for keys. */
  #press(event) {
    const { key, target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
    const inField = target instanceof Element && target.matches("input, select, textarea");
    if (
      defaultPrevented ||
      altKey ||
      ctrlKey ||
      metaKey ||
      inField ||
      document.querySelector(":modal")
    )
      return;
    const path = this.#ways()[key];
    if (!path || `${path}` === `${this.path}`) return;
    event.preventDefault();
    this.go(path);
  }

  #tools() {
    const [pen, path] = [this.#pen, this.sandbox.moves];
    /** @type {(name: "back" | "forward", key: string) => Content} */
    const step = (name, key) =>
      tool(say(name), name, () => this.go(this.#ways()[key]), {
        "aria-disabled": `${`${this.#ways()[key]}` === `${this.path}`}`,
      });
    const hold = () => {
      pen.isHeld = !pen.isHeld;
      this.refresh();
    };
    const write = () =>
      editNote(this.#branch ?? { move: path.at(-1) ?? "", children: [] }, (note) =>
        this.#note(note, path),
      );
    return h(
      "div.analysis-tools",
      step("back", "ArrowLeft"),
      step("forward", "ArrowRight"),
      tool(say("flip"), "flip", () => this.turnTo(1 - this.bottom)),
      tool(say("pen"), "arrow", hold, { "aria-pressed": `${pen.isHeld}` }),
      tool(say("comment"), "note", write),
      tool(say("more"), "more", () => this.#offerMore()),
    );
  }

  #colours() {
    const options = COLOURS.map((value) => ({ value, label: say(value) }));
    const field = choice(
      say("penHint"),
      options,
      this.#pen.colour,
      (colour) => (this.#pen.colour = colour),
    );
    return h("div.analysis-extra", field);
  }

  #offerMore() {
    const { sandbox } = this;
    const [sheet, path, branch] = [this.#sheet, sandbox.moves, this.#branch];
    if (!sheet) return;
    const remove = async () => {
      this.#edit({ do: "remove", path });
      await this.go(path.slice(0, -1));
    };
    const askFirst = () =>
      confirmFirst(say("removeTitle", { move: `${path.at(-1)}` }), say("removeHint"), [
        say("delete"),
        remove,
      ]);
    const goesOn = !sandbox.scene?.result;
    offerActions(sheet.title, [
      branch &&
        !isMainLine(sheet.root, path) && [
          say("promote"),
          () => this.#edit({ do: "promote", path }),
        ],
      branch &&
        path.length > 0 && [
          say("remove"),
          branch.children.length > 0 || branch.comment ? askFirst : remove,
        ],
      goesOn && [say("playFriend"), () => playOn(sandbox, true)],
      goesOn && [say("playOn"), () => playOn(sandbox, false)],
      [say("print"), () => printDiagram(sandbox, sheet.title, readable(branch?.comment))],
      ...(this.#page.actions?.() ?? []),
    ]);
  }
}
