/** Arrows and circles over any board, and drawing them by tap, drag, right button or keyboard. */

import { fill, svg } from "../../lib/dom.js";
import { say } from "./words.js";

const PLACE = "[data-square], [data-point]";
export const COLOURS = /** @type {const} */ (["G", "R", "B", "Y"]);

/** @param {Element | null | undefined} element */
function nameOf(element) {
  const place = element?.closest(PLACE);
  return place?.getAttribute("data-square") ?? place?.getAttribute("data-point") ?? null;
}

/** @type {(shapes: string[], shape: string) => string[]} Drawing it again rubs it out. */
export function toggled(shapes, shape) {
  const others = shapes.filter((each) => each.slice(1) !== shape.slice(1));
  return shapes.includes(shape) ? others : [...others, shape];
}

export class Pen {
  /** While it is, the board takes no move, and two taps draw. */
  isHeld = false;
  /** @type {(typeof COLOURS)[number]} */
  colour = "G";
  /** @type {string[]} */
  #shapes = [];
  /** @type {string | null} The first of two taps. */
  #begun = null;
  #layer = svg("svg", { class: "analysis-shapes", role: "img" });
  #board;

  /**
   * @param {HTMLElement} board A positioned box, with the table already in it.
   * @param {(shape: string) => void} draw
   * @param {AbortSignal} signal
   */
  constructor(board, draw, signal) {
    this.#board = board;
    board.append(this.#layer);
    /** @type {(from: string, to: string) => void} */
    const finish = (from, to) => {
      this.#begun = null;
      draw(this.colour + (from === to ? from : `${from}-${to}`));
    };
    /** @param {string} place */
    const tap = (place) => {
      if (this.#begun) return finish(this.#begun, place);
      this.#begun = place;
      this.#paint();
    };
    /** @type {string | null} */
    let pressed = null;
    /** @type {<K extends keyof HTMLElementEventMap>(type: K, act: (event: HTMLElementEventMap[K], under: string | null) => void) => void} */
    const intercept = (type, act) => {
      /** @param {any} event */
      const listener = (event) => {
        if (!this.isHeld && event.button !== 2) return;
        event.stopPropagation();
        const under = event.pointerType
          ? document.elementFromPoint(event.clientX, event.clientY)
          : event.target;
        act(event, nameOf(under));
      };
      board.addEventListener(type, listener, { capture: true, signal });
    };
    intercept("pointerdown", (_, place) => (pressed = place));
    intercept("pointerup", ({ button }, place) => {
      if (pressed && place && (pressed !== place || button === 2)) finish(pressed, place);
      else if (pressed && place) tap(place);
      pressed = null;
    });
    // A key's click has no pointer before it.
    intercept("click", ({ detail }, place) => detail === 0 && place && tap(place));
    intercept("contextmenu", (event) => event.preventDefault());
    const watcher = new ResizeObserver(() => this.#paint());
    watcher.observe(board);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  /** @param {string[]} shapes */
  show(shapes) {
    [this.#shapes, this.#begun] = [shapes, null];
    this.#paint();
    requestAnimationFrame(() => this.#paint()); // A board that has just turned is laid out by then.
  }

  #paint() {
    const begun = this.#begun ? [this.colour + this.#begun] : [];
    fill(
      this.#layer,
      ...[...this.#shapes, ...begun].map((shape, at) =>
        this.#figure(shape, at >= this.#shapes.length),
      ),
    );
    const words = this.#shapes.map((shape) =>
      say(shape.includes("-") ? "arrow" : "circle", { place: shape.slice(1) }),
    );
    this.#layer.ariaLabel = words.join(", ");
    this.#layer.ariaHidden = `${words.length === 0}`;
  }

  /** @type {(shape: string, isBegun: boolean) => SVGElement} */
  #figure(shape, isBegun) {
    const [from, to] = shape
      .slice(1)
      .split("-")
      .map((name) => this.#spot(name));
    const figure = svg("g", { "data-colour": shape[0], "data-shape": !isBegun && shape });
    if (!from) return figure;
    const width = from.size / 7;
    if (!to) {
      const dashes = isBegun && `${width} ${2 * width}`;
      const ring = { cx: from.x, cy: from.y, r: from.size * 0.45, "stroke-width": width * 0.7 };
      fill(figure, svg("circle", { ...ring, "stroke-dasharray": dashes }));
      return figure;
    }
    const length = Math.hypot(to.x - from.x, to.y - from.y) / width;
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const d = `M1.5-.5H${length - 3}V-1.6L${length} 0 ${length - 3} 1.6V.5H1.5z`;
    fill(
      figure,
      svg("path", {
        d,
        transform: `translate(${from.x} ${from.y}) rotate(${degrees}) scale(${width})`,
      }),
    );
    return figure;
  }

  /** @param {string} name */
  #spot(name) {
    const place = [...this.#board.querySelectorAll(PLACE)].find((each) => nameOf(each) === name);
    if (!place) return null;
    const { x, y, width, height } = place.getBoundingClientRect();
    if (width === 0) return null;
    const origin = this.#board.getBoundingClientRect();
    return {
      x: x - origin.x + width / 2,
      y: y - origin.y + height / 2,
      size: Math.min(width, height),
    };
  }
}
