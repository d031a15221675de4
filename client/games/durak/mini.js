import { svg } from "../../lib/dom.js";
import { back, face, pip } from "./art.js";

/** @import { DrawMini } from "../contract.js" */
/** @import { View } from "./view.js" */

/**
 * @param {SVGElement} art
 * @param {number} x Of the card's centre, like `y`.
 * @param {number} y
 * @param {number} scale
 * @param {number} [angle]
 */
function laid(art, x, y, scale, angle = 0) {
  const transform = `translate(${x} ${y}) rotate(${angle}) scale(${scale}) translate(-50 -70)`;
  return svg("g", { transform }, art);
}

function emblem() {
  return ["6C", "QH", "AS"].map((card, i) =>
    laid(face(card), 62 + i * 38, i === 1 ? 96 : 104, 0.78, (i - 1) * 16),
  );
}

/**
 * @param {number} count
 * @param {number} y
 */
function hand(count, y) {
  const step = Math.min(12, 100 / count);
  return Array.from({ length: count }, (_, i) =>
    laid(back(), 100 + (i - (count - 1) / 2) * step, y, 0.26),
  );
}

/** @param {View} view */
function pack({ trump, trump_card, pack_size }) {
  if (trump_card) {
    return [
      laid(face(trump_card), 30, 100, 0.28, 90),
      pack_size > 1 && laid(back(), 20, 100, 0.28),
    ];
  }
  return [
    svg("circle", { cx: 24, cy: 100, r: 14, fill: "var(--cream)" }),
    pip(trump, 24, 100, 0.9),
  ];
}

/** @param {View} view */
function pairs({ table }) {
  const columns = Math.min(3, table.length);
  return table.flatMap(([attack, cover], i) => {
    const x = 119 + ((i % 3) - (columns - 1) / 2) * 45;
    const y = table.length > 3 ? 73 + Math.floor(i / 3) * 51 : 98;
    return [laid(face(attack), x, y, 0.32, -3), cover && laid(face(cover), x + 9, y + 4, 0.32, 5)];
  });
}

/** @type {DrawMini<View>} */
export default function drawMini(view) {
  const cards = view
    ? [
        ...hand(view.hand_sizes[1], 25),
        ...hand(view.hand_sizes[0], 175),
        ...pack(view),
        ...pairs(view),
      ]
    : emblem();
  return svg(
    "svg",
    { viewBox: "0 0 200 200", "aria-hidden": "true" },
    svg("rect", { width: 200, height: 200, fill: "var(--felt)" }),
    ...cards,
  );
}
