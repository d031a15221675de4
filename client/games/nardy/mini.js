/** A small still board. It carries its own colours, since the home page has no `board.css`. */

import { svg } from "../../lib/dom.js";
import { POINTS, SEATS } from "./position.js";

/** @import { DrawMini } from "../contract.js" */
/** @import { View } from "./position.js" */

const PITCH = 9;
const FOOT = 54;
const STACK = 34;
/** @type {View} */
const EMBLEM = {
  checkers: [
    { 24: 6, 21: 1, 19: 2, 16: 1, 9: 2, 5: 3 },
    { 24: 6, 22: 2, 20: 1, 15: 2, 10: 1, 5: 3 },
  ],
  turn: 0,
  dice: [5, 3],
};
const COLOURS = [
  { fill: "var(--cream)", stroke: "var(--wood-dark)" },
  { fill: "var(--ebony)", stroke: "var(--wood-light)" },
];

/** @param {number} seat @param {number} point @returns {{x: number, row: number}} */
export function place(seat, point) {
  const column = (point > 12 ? point - 13 : 12 - point) - 5.5;
  const sign = seat ? -1 : 1;
  return { x: sign * (column * PITCH + Math.sign(column) * 2), row: point > 12 ? -sign : sign };
}

/** @param {number} point */
function drawPoint(point) {
  const { x, row } = place(0, point);
  const d = `M${x - 4} ${row * FOOT}h8L${x} ${row * 14}z`;
  return svg("path", {
    d,
    fill: point % 2 ? "var(--wood-dark)" : "var(--wood-light)",
    opacity: 0.8,
  });
}

/** @param {number} seat @param {number} point @param {number} count */
function drawStack(seat, point, count) {
  const { x, row } = place(seat, point);
  const spacing = Math.min(PITCH - 0.4, STACK / Math.max(count - 1, 1));
  return Array.from({ length: count }, (_, index) =>
    svg("circle", { cx: x, cy: row * (FOOT - 4.5 - index * spacing), r: 4.2, ...COLOURS[seat] }),
  );
}

/** @param {number} value @param {number} index @param {number} seat */
function drawDie(value, index, seat) {
  const pairs = [value > 1 && [-1, 1], value > 3 && [1, 1], value > 5 && [1, 0]];
  const spots = pairs.flatMap((pair) => (pair ? [pair, pair.map((place) => -place)] : []));
  if (value % 2) spots.push([0, 0]);
  const { fill, stroke } = COLOURS[seat];
  const x = (seat ? -29 : 29) + (index ? 9 : -9);
  return svg(
    "g",
    { transform: `translate(${x}) rotate(${index ? 9 : -7})` },
    svg("rect", { x: -7, y: -7, width: 14, height: 14, rx: 3, fill, stroke }),
    ...spots.map(([x, y]) => svg("circle", { cx: x * 3.6, cy: y * 3.6, r: 1.4, fill: stroke })),
  );
}

/** @type {DrawMini<View>} */
export default function drawMini(view) {
  const { checkers, dice, turn } = view ?? EMBLEM;
  const field = { y: -FOOT, width: 6 * PITCH, height: 2 * FOOT, rx: 1, fill: "#c4935c" };
  return svg(
    "svg",
    { viewBox: "-60 -60 120 120", "stroke-width": 0.6, "aria-hidden": "true" },
    svg("rect", { x: -60, y: -60, width: 120, height: 120, rx: 5, fill: "var(--wood-dark)" }),
    svg("rect", { ...field, x: -2 - 6 * PITCH }),
    svg("rect", { ...field, x: 2 }),
    ...POINTS.map(drawPoint),
    ...SEATS.flatMap((seat) =>
      POINTS.flatMap((point) => drawStack(seat, point, checkers[seat][point] ?? 0)),
    ),
    ...dice.map((value, index) => drawDie(value, index, turn)),
  );
}
