/** A small line chart, shaded towards a baseline, that stretches to whatever box it is given. */

import { fill, html, loadStyles, svg } from "../lib/dom.js";

/**
 * @typedef {object} Plot
 * @property {string} label What it shows, for those who cannot see it.
 * @property {{x: number, y: number, tone?: string}[]} points From left to right. One with a `tone`
 *   gets a dot, which the page colours by `data-tone`.
 * @property {[number, number]} across The values at the left and right edges.
 * @property {[number, number]} up The values at the bottom and the top.
 * @property {number} baseline
 * @property {{y: number, label: string}[]} ticks
 * @property {number} [cursor] Where an upright line stands.
 */

export function loadChart() {
  return loadStyles(new URL("./chart.css", import.meta.url));
}

/**
 * @param {number} value
 * @param {[number, number]} range
 */
function percent(value, [from, to]) {
  return from === to ? 50 : (100 * (value - from)) / (to - from);
}

export class Chart {
  #canvas = svg("svg", { role: "img" });
  element = html("div", { class: "ui-chart" }, this.#canvas);
  /** @type {[number, number]} */
  #across = [0, 0];

  /** @param {(x: number) => void} [pick] Called as the chart is pressed or dragged along. */
  constructor(pick) {
    if (!pick) return;
    /** @param {MouseEvent} event */
    const point = ({ clientX }) => {
      const { left, width } = this.#canvas.getBoundingClientRect();
      const [from, to] = this.#across;
      pick(from + (to - from) * Math.min(1, Math.max(0, (clientX - left) / width)));
    };
    this.element.classList.add("pickable");
    this.element.addEventListener("click", point);
    this.element.addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY))
        point(event);
    });
  }

  /** @param {Plot} plot */
  show({ label, points, across, up, baseline, ticks, cursor }) {
    this.#across = across;
    /** @param {number} x */
    const left = (x) => percent(x, across);
    /** @param {number} y */
    const top = (y) => 100 - percent(y, up);
    const grid = ticks.flatMap(({ y, label: text }) => [
      svg("line", { class: "rule", x2: "100%", y1: `${top(y)}%`, y2: `${top(y)}%` }),
      svg("text", { x: -8, y: `${top(y)}%` }, text),
    ]);
    const dots = points.map(
      ({ x, y, tone }) =>
        tone && svg("circle", { "data-tone": tone, cx: `${left(x)}%`, cy: `${top(y)}%`, r: 4.5 }),
    );
    const at = cursor === undefined ? null : `${left(cursor)}%`;
    this.#canvas.ariaLabel = label;
    fill(
      this.#canvas,
      ...grid,
      points.length > 0 &&
        curve(
          points.map(({ x, y }) => [left(x), top(y)]),
          top(baseline),
        ),
      at && svg("line", { class: "cursor", x1: at, x2: at, y2: "100%" }),
      ...dots,
    );
  }
}

/**
 * @param {number[][]} places In hundredths of the box, like `level`.
 * @param {number} level
 */
function curve(places, level) {
  const line = `M${places.join("L")}`;
  const area = `${line}V${level}H${places[0][0]}Z`;
  /** @type {(side: string, y: number, height: number) => SVGElement} */
  const shade = (side, y, height) =>
    svg(
      "svg",
      { y, width: 100, height, viewBox: `0 ${y} 100 ${height}` },
      svg("path", { class: side, d: area }),
    );
  return svg(
    "svg",
    { class: "curve", viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    shade("above", 0, level),
    shade("below", level, 100 - level),
    svg("path", { class: "line", d: `${line}h0` }),
  );
}
