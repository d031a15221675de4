/** The board: scenes in, gestures out. */

import { fill, html, svg } from "../../lib/dom.js";
import { followDrag } from "../../lib/drag.js";
import { drawCoordinates, drawWood } from "./art.js";
import { choicesAfter } from "./choices.js";
import { PieceLayer } from "./pieces.js";
import { isCapture, partway, readPieces, readRoute, withoutTaken } from "./position.js";
import { SquareLayer } from "./squares.js";
import { say } from "./words.js";

/** @import { BoardHost, Scene } from "../contract.js" */
/** @import { Choice } from "./choices.js" */
/** @import { Route, Square, View } from "./position.js" */

const FRAME = 30;
/** With more animations than this still to play, the board skips to the present. */
const MOST_BACKLOG = 6;

/** A board seen from one side. Its layers share one box, in which `placeOf` finds any square. */
export class Board {
  #host;
  #scene;
  #pieces;
  #squares;
  /** @type {Route} My move so far: the piece I picked up, then each square it has landed on. */
  #path = [];
  /** @type {string | null} My move, shown but not yet confirmed. */
  #sent = null;

  /**
   * @param {BoardHost} host
   * @param {Scene<View>} scene
   */
  constructor(host, scene) {
    this.#host = host;
    this.#scene = scene;
    this.#pieces = new PieceLayer(scene.bottom);
    this.#squares = new SquareLayer(scene.bottom, {
      choose: (square) => this.#choose(square),
      press: (square, event) => this.#press(square, event),
    });
    const size = 800 + 2 * FRAME;
    const wood = svg(
      "svg",
      { viewBox: `${-FRAME} ${-FRAME} ${size} ${size}`, "aria-hidden": "true" },
      drawWood(8, FRAME),
      drawCoordinates(scene.bottom, FRAME),
    );
    const field = html(
      "div",
      { class: "shashki-field" },
      this.#squares.element,
      this.#pieces.element,
    );
    field.style.inset = `${(100 * FRAME) / size}%`;
    fill(host.element, html("div", { class: "shashki" }, wood, field));
    this.reset();
  }

  get bottom() {
    return this.#scene.bottom;
  }

  /** @param {Scene<View>} scene */
  show(scene) {
    const [previous, before] = [this.#scene, this.#position];
    this.#scene = scene;
    if (scene.step === previous.step) {
      const mineStill = scene.turn !== null && scene.turn === scene.you;
      if (this.#path.length > 0 && !mineStill) this.reset();
      else this.#mark();
      return;
    }
    const follows = scene.step === previous.step + 1 && scene.view.fen !== previous.view.fen;
    if (!follows || !scene.last || this.#pieces.backlog > MOST_BACKLOG) {
      this.reset();
      return;
    }
    if (scene.last.move !== this.#sent) {
      // The move may have come from my other tab, while a different one was half made here.
      if (this.#path.length > 0) this.#pieces.show(before);
      this.#pieces.travel(before, readRoute(scene.last.move), 1);
    }
    this.#pieces.settle(this.#position);
    this.#forgetMove();
  }

  reset() {
    this.#pieces.show(this.#position);
    this.#forgetMove();
  }

  get #position() {
    return readPieces(this.#scene.view);
  }

  get #legal() {
    return this.#sent ? [] : this.#scene.legal;
  }

  get #choices() {
    return choicesAfter(this.#position, this.#legal, this.#path);
  }

  /** The squares from which a piece can be picked up now. */
  get #movable() {
    if (this.#path.length > 1) return this.#sent ? [] : this.#path.slice(-1);
    return this.#legal.map((move) => readRoute(move)[0]);
  }

  #forgetMove() {
    this.#path = [];
    this.#sent = null;
    this.#mark();
  }

  #mark() {
    const last = this.#sent ?? this.#scene.last?.move;
    const path = this.#sent ? [] : this.#path;
    const choices = [...this.#choices];
    const targets = (/** @type {Choice["kind"]} */ wanted) =>
      choices.filter(([, { kind }]) => kind === wanted).map(([square]) => square);
    this.#squares.show(partway(this.#position, this.#path), {
      last: last ? readRoute(last) : [],
      movable: this.#movable,
      forced: this.#legal.some(isCapture) ? this.#movable : [],
      selected: path.slice(-1),
      path: path.slice(0, -1),
      hop: targets("hop"),
      end: targets("end"),
    });
  }

  /** @param {Square | null} square */
  #choose(square) {
    if (this.#legal.length === 0) return;
    const choice = square && this.#choices.get(square);
    if (choice) this.#advance(choice, "slide");
    else if (this.#path.length > 1) {
      if (square !== this.#path.at(-1)) this.reset();
    } else {
      const canMove = square !== null && this.#movable.includes(square);
      if (square && !canMove) this.#explainMiss(square);
      this.#path = canMove && square !== this.#path[0] ? [square] : [];
      this.#mark();
    }
  }

  /**
   * @param {Choice} choice
   * @param {"slide" | "drop"} arrival
   */
  #advance({ kind, route, move }, arrival) {
    if (kind === "ambiguous") {
      this.#host.notify(say("ambiguous"));
      return;
    }
    const after = partway(this.#position, route);
    if (arrival === "drop") this.#pieces.show(after);
    else this.#pieces.travel(this.#position, route, this.#path.length);
    this.#path = route;
    this.#sent = move;
    this.#mark();
    if (!move) return;
    this.#pieces.settle(withoutTaken(after));
    this.#host.play(move);
  }

  /**
   * An overlooked capture is the one reason for a piece not to move that cannot be seen at once.
   * @param {Square} square
   */
  #explainMiss(square) {
    const tried = this.#path.length > 0 || this.#position.get(square)?.side === this.#scene.you;
    if (tried && this.#legal.some(isCapture)) {
      const squares = [...new Set(this.#movable)].join(", ");
      this.#host.notify(say("mustCapture", { squares }));
    }
  }

  /**
   * @param {Square} square
   * @param {PointerEvent} down
   */
  #press(square, down) {
    if (!this.#movable.includes(square)) {
      const isMine = this.#position.get(square)?.side === this.#scene.you;
      const nothing = () => {};
      const start = () => this.#explainMiss(square);
      if (isMine) followDrag(down, { start, move: nothing, drop: nothing, cancel: nothing });
      return;
    }
    // The game may move on, or end, while the piece is in the air.
    const inHand = () => this.#path.at(-1) === square;
    const putDown = () => {
      this.#pieces.release(square);
      this.#squares.hover(null);
    };
    followDrag(down, {
      start: () => {
        if (!this.#movable.includes(square)) return;
        if (!inHand()) this.#path = [square];
        this.#pieces.show(partway(this.#position, this.#path));
        this.#mark();
      },
      move: (dx, dy, event) => {
        if (!inHand()) return putDown();
        this.#pieces.hold(square, dx, dy);
        this.#squares.hover(this.#squares.under(event));
      },
      drop: (event) => {
        putDown();
        const target = this.#squares.under(event);
        if (!inHand() || !target || target === square) return;
        const choice = this.#choices.get(target);
        if (choice) this.#advance(choice, "drop");
        else this.#explainMiss(target);
      },
      cancel: putDown,
    });
  }
}
