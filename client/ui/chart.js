/** A small line chart, shaded towards a baseline, that stretches to whatever box it is given. */

import { h } from "../lib/render.js";
import { loadStyles } from "../net/loading.js";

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

/**
 * @param {Plot} plot
 * @param {(x: number) => void} [pick] Called as the chart is pressed or dragged along.
 */
export function chart({ label, points, across, up, baseline, ticks, cursor }, pick) {
  const left = (/** @type {number} */ x) => percent(x, across);
  const top = (/** @type {number} */ y) => 100 - percent(y, up);
  const grid = ticks.map(({ y, label: text }) => [
    h("line.rule", { x2: "100%", y1: `${top(y)}%`, y2: `${top(y)}%` }),
    h("text", { x: -8, y: `${top(y)}%` }, text),
  ]);
  const places = points.map(({ x, y }) => [left(x), top(y)]);
  const dots = points.map(
    ({ x, y, tone }) =>
      tone && h("circle", { "data-tone": tone, cx: `${left(x)}%`, cy: `${top(y)}%`, r: 4.5 }),
  );
  const at = cursor === undefined ? null : `${left(cursor)}%`;
  const canvas = h(
    "svg",
    { role: "img", "aria-label": label },
    grid,
    places.length > 0 && curve(places, top(baseline)),
    at && h("line.cursor", { x1: at, x2: at, y2: "100%" }),
    dots,
  );
  return h("div.ui-chart", pick ? picking(across, pick) : {}, canvas);
}

/**
 * @param {Plot["across"]} across
 * @param {(x: number) => void} pick
 */
function picking([from, to], pick) {
  /** @param {PointerEvent & {currentTarget: Element}} event */
  function onclick({ clientX, currentTarget }) {
    const { left, width } = currentTarget.children[0].getBoundingClientRect();
    pick(from + (to - from) * Math.min(1, Math.max(0, (clientX - left) / width)));
  }
  /** @type {typeof onclick} */
  function onpointermove(event) {
    if (event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY))
      onclick(event);
  }
  return { class: "pickable", onclick, onpointermove };
}

/**
 * @param {number[][]} places In hundredths of the box, like `level`.
 * @param {number} level
 */
function curve(places, level) {
  const line = `M${places.join("L")}`;
  const area = `${line}V${level}H${places[0][0]}Z`;
  /** @type {(side: string, y: number, height: number) => import("../lib/render.js").Markup} */
  const shade = (side, y, height) =>
    h(
      "svg",
      { y, width: 100, height, viewBox: `0 ${y} 100 ${height}` },
      h("path", { class: side, d: area }),
    );
  return h(
    "svg",
    { class: "curve", viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    shade("above", 0, level),
    shade("below", level, 100 - level),
    h("path", { class: "line", d: `${line}h0` }),
  );
}
