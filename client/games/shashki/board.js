/** The board: scenes in, gestures out. */

import { fill } from "../../lib/dom.js";
import { followDrag } from "../../lib/drag.js";
import { AnnotationLayer } from "./annotations.js";
import { choicesAfter } from "./choices.js";
import { framed } from "./frame.js";
import { PieceLayer } from "./pieces.js";
import {
  evidentVictims,
  isCapture,
  leadsTo,
  partway,
  readPieces,
  readRoute,
  victims,
  withoutTaken,
} from "./position.js";
import { Premove } from "./premove.js";
import { SquareLayer } from "./squares.js";
import { TrailLayer } from "./trail.js";
import { say } from "./words.js";

/** @import { Annotation, BoardHost, Scene } from "../contract.js" */
/** @import { Choice } from "./choices.js" */
/** @import { Route, Square, View } from "./position.js" */

/** With more animations than this still to play, the board skips to the present. */
const MOST_BACKLOG = 6;

/** A board seen from one side. Its layers share one box, in which `placeOf` finds any square. */
export class Board {
  #host;
  #scene;
  #pieces;
  #squares;
  #trail;
  #annotations;
  #premove;
  /** @type {Route} My move so far: the piece I picked up, then each square it has landed on. */
  #path = [];
  /** @type {string | null} My move, shown but not yet confirmed. */
  #sent = null;
  /** @type {Square[] | null} What the last move took, if this board saw it made. */
  #taken = null;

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
    this.#annotations = new AnnotationLayer(scene.bottom);
    this.#premove = new Premove(this.#squares.element, () => this.#mark());
    this.#trail = new TrailLayer(scene.bottom);
    const layers = [this.#trail, this.#squares, this.#pieces, this.#annotations];
    fill(
      host.element,
      framed(
        scene.bottom,
        layers.map(({ element }) => element),
      ),
    );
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
      if (!this.#premoving) this.#premove.clear();
      if (this.#path.length > 0 && !mineStill) this.reset();
      else this.#mark();
      return;
    }
    this.annotate({});
    this.#taken = null;
    const move = scene.step === previous.step + 1 && scene.last?.move;
    if (!move || !leadsTo(before, readRoute(move), this.#position)) {
      this.reset();
      return;
    }
    this.#taken = victims(before, readRoute(move));
    if (this.#pieces.backlog > MOST_BACKLOG) this.#pieces.show(this.#position);
    else if (move !== this.#sent) {
      // The move may have come from my other tab, while a different one was half made here.
      if (this.#path.length > 0) this.#pieces.show(before);
      this.#pieces.travel(before, readRoute(move), 1);
    }
    this.#pieces.settle(this.#position);
    const { from, to } = this.#premove;
    this.#forgetMove();
    if (from && this.#host.premoves?.()) this.#playPremove(from, to);
  }

  /** @param {Annotation} annotation */
  annotate(annotation) {
    this.#annotations.show(annotation);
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

  get #premoving() {
    const { you, turn } = this.#scene;
    return you !== null && turn !== null && turn !== you && Boolean(this.#host.premoves?.());
  }

  get #mine() {
    const mine = [...this.#position].filter(([, { side }]) => side === this.#scene.you);
    return mine.map(([square]) => square);
  }

  /** What can be picked up: a piece that cannot move too, if trying it would be of some use. */
  get #liftable() {
    const trying = this.#host.attempt && this.#legal.length > 0 && this.#path.length < 2;
    return trying || this.#premoving ? this.#mine : this.#movable;
  }

  /** The squares from which a move can be made or continued now. */
  get #movable() {
    if (this.#path.length > 1) return this.#sent ? [] : this.#path.slice(-1);
    return this.#legal.map((move) => readRoute(move)[0]);
  }

  #forgetMove() {
    this.#path = [];
    this.#sent = null;
    this.#premove.clear();
    this.#mark();
  }

  /**
   * @param {Square} from
   * @param {Square | null} to Null for a piece that was only picked up, and so stays in hand.
   */
  #playPremove(from, to) {
    if (!this.#movable.includes(from)) return;
    if (!to) return this.#choose(from);
    const [move, ...rivals] = this.#legal.filter((m) => m.startsWith(from) && m.endsWith(to));
    if (!move || rivals.length > 0) return;
    this.#path = [from];
    this.#advance({ kind: "end", route: readRoute(move), move }, "slide");
  }

  #mark() {
    this.#markLastMove();
    const path = this.#sent ? [] : this.#path;
    const choices = [...this.#choices];
    const targets = (/** @type {Choice["kind"]} */ wanted) =>
      choices.filter(([, { kind }]) => kind === wanted).map(([square]) => square);
    this.#squares.show(partway(this.#position, this.#path), {
      liftable: this.#liftable,
      movable: this.#movable,
      forced: this.#legal.some(isCapture) ? this.#movable : [],
      selected: path.slice(-1),
      path: path.slice(0, -1),
      hop: targets("hop"),
      end: targets("end"),
      "premove-from": this.#premove.from ? [this.#premove.from] : [],
      "premove-to": this.#premove.to ? [this.#premove.to] : [],
    });
  }

  #markLastMove() {
    const [sent, last] = [this.#sent, this.#scene.last?.move];
    if (sent) this.#trail.show(readRoute(sent), victims(this.#position, readRoute(sent)));
    else if (last) this.#trail.show(readRoute(last), this.#taken ?? evidentVictims(last));
    else this.#trail.show([], []);
  }

  /** @param {Square | null} square */
  #choose(square) {
    if (this.#premoving || this.#premove.from) {
      this.#premove.choose(this.#premoving ? square : null, this.#mine);
    }
    if (this.#legal.length === 0) return;
    const choice = square && this.#choices.get(square);
    if (choice) this.#advance(choice, "slide");
    else if (this.#path.length > 1) {
      if (square === this.#path.at(-1)) return;
      const path = this.#path;
      this.reset();
      if (square) this.#host.attempt?.([...path, square].join(":"));
    } else {
      const path = this.#path;
      const lifts = square !== null && this.#liftable.includes(square);
      this.#path = lifts && square !== path[0] ? [square] : [];
      this.#mark();
      if (square && !lifts) this.#explainMiss(path, square);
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
   * Unless the page explains every miss, the board names the one reason that cannot be seen at
   * once: an overlooked capture.
   * @param {Route} path
   * @param {Square} square
   */
  #explainMiss(path, square) {
    if (this.#host.attempt) {
      if (path.length > 0) this.#host.attempt([...path, square].join(path.length > 1 ? ":" : "-"));
      return;
    }
    const tried = path.length > 0 || this.#mine.includes(square);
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
    if (!this.#liftable.includes(square)) {
      const isMine = this.#mine.includes(square);
      const nothing = () => {};
      const start = () => this.#explainMiss([], square);
      if (isMine) followDrag(down, { start, move: nothing, drop: nothing, cancel: nothing });
      return;
    }
    // The game may move on, or end, while the piece is in the air.
    const inHand = () => (this.#premove.from ?? this.#path.at(-1)) === square;
    const putDown = () => {
      this.#pieces.release(square);
      this.#squares.hover(null);
    };
    followDrag(down, {
      start: () => {
        if (!this.#liftable.includes(square)) return;
        if (this.#premoving) this.#premove.set(square, null);
        else if (!inHand()) this.#path = [square];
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
        if (this.#premoving) this.#premove.set(square, target);
        else if (choice) this.#advance(choice, "drop");
        else this.#explainMiss(this.#path, target);
      },
      cancel: putDown,
    });
  }
}
