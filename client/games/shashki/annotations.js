/** The layer of arrows and highlighted squares, over the pieces. A square is 100 units wide. */

import { fill, svg } from "../../lib/dom.js";
import { middleOf, readRoute } from "./position.js";
import { say } from "./words.js";

/** @import { Annotation } from "../contract.js" */

/** @typedef {[x: number, y: number]} Point */

const SHAFT = 14;
const RIM = 2.5;
const HEAD = "M6 0-36-23-28 0-36 23z";
/** How far a shaft keeps from the middles of its first and last squares. */
const [TAIL_GAP, HEAD_GAP] = [22, 26];

export class AnnotationLayer {
  element = svg("svg", {
    class: "shashki-annotations",
    viewBox: "0 0 800 800",
    role: "img",
    "aria-hidden": "true",
  });
  #bottom;

  /** @param {number} bottom */
  constructor(bottom) {
    this.#bottom = bottom;
  }

  /** @param {Annotation} annotation */
  show({ moves = [], marks = [] }) {
    const arrows = moves.map(({ move, tone }) => {
      const points = readRoute(move).map((square) => middleOf(square, this.#bottom));
      return svg("g", { "data-tone": tone }, ...drawArrow(points));
    });
    fill(
      this.element,
      ...marks.map((square) => drawFrame(middleOf(square, this.#bottom))),
      ...arrows,
    );

    const words = moves.map(({ move, tone }) => say(tone, { route: readRoute(move).join(", ") }));
    if (marks.length > 0) words.push(say("marked", { squares: marks.join(", ") }));
    this.element.ariaLabel = words.join(". ");
    this.element.ariaHidden = `${words.length === 0}`;
  }
}

/** @param {Point} middle */
function drawFrame([x, y]) {
  return svg("rect", { x: x - 46, y: y - 46, width: 92, height: 92, rx: 12 });
}

/** @type {(from: Point, to: Point) => number} */
const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** @type {(from: Point, angle: number, distance: number) => Point} */
const along = ([x, y], angle, distance) => [
  x + distance * Math.cos(angle),
  y + distance * Math.sin(angle),
];

/**
 * An arrow with a bead at each landing on the way. It is drawn twice, first fatter and in cream,
 * for a rim that shows on any wood.
 * @param {Point[]} points
 */
function drawArrow(points) {
  const [previous, end] = points.slice(-2);
  const heading = bearing(previous, end);
  const landings = points.slice(1, -1);
  const tail = along(points[0], bearing(points[0], points[1]), TAIL_GAP);
  const shaft = [tail, ...landings, along(end, heading, -HEAD_GAP)].join(" ");
  const transform = `translate(${end}) rotate(${(heading * 180) / Math.PI})`;

  /** @type {(colour: string, extra: number) => SVGElement} */
  const coat = (colour, extra) =>
    svg(
      "g",
      { fill: colour, stroke: colour, "stroke-width": 4 + extra },
      svg("polyline", { points: shaft, "stroke-width": SHAFT + extra }),
      ...landings.map(([cx, cy]) => svg("circle", { cx, cy, r: 12 })),
      svg("path", { d: HEAD, transform }),
    );
  return [coat("var(--cream)", 2 * RIM), coat("currentColor", 0)];
}
