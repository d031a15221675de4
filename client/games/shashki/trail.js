/** The layer under the pieces that shows the last move: its squares, its route and what it took. */

import { fill, svg } from "../../lib/dom.js";
import { middleOf } from "./position.js";

/** @import { Route, Square } from "./position.js" */

const ARROWHEAD = "M24 0-14-21-5 0-14 21z";
const CROSS = "M-15 0h30M0-15v30";

export class TrailLayer {
  element = svg("svg", { class: "shashki-trail", viewBox: "0 0 800 800", "aria-hidden": "true" });
  #bottom;

  /** @param {number} bottom */
  constructor(bottom) {
    this.#bottom = bottom;
  }

  /**
   * @param {Route} route Empty before the first move.
   * @param {Square[]} taken
   */
  show(route, taken) {
    const middles = route.map((square) => middleOf(square, this.#bottom));
    if (middles.length === 0) return void fill(this.element);
    const [start, next] = middles;
    const heading = (Math.atan2(next[1] - start[1], next[0] - start[0]) * 180) / Math.PI;
    const [cx, cy] = middles[middles.length - 1];
    const points = middles.join(" ");
    fill(
      this.element,
      ...middles.map(([x, y]) => svg("rect", { x: x - 48, y: y - 48, width: 96, height: 96 })),
      svg("polyline", { class: "edging", points }),
      svg("polyline", { points }),
      svg("path", {
        class: "solid",
        d: ARROWHEAD,
        transform: `translate(${start}) rotate(${heading})`,
      }),
      // A white piece would be lost on the bright square.
      svg("circle", { class: "solid", cx, cy, r: 43 }),
      ...taken.map((square) =>
        svg(
          "g",
          {
            "data-taken": square,
            transform: `translate(${middleOf(square, this.#bottom)}) rotate(45)`,
          },
          svg("circle", { r: 29 }),
          svg("path", { d: CROSS }),
        ),
      ),
    );
  }
}
