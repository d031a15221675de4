/** The wood and the pieces. A square is 100 units wide. Nothing here needs a stylesheet. */

import { svg } from "../../lib/dom.js";

/** @import { Piece } from "./position.js" */

const WOODS = [
  { light: "#fffdf5", face: "#f3e5c6", shade: "#d9c194", edge: "#b3935f", line: "#6b4c26" },
  { light: "#66554b", face: "#372b25", shade: "#211915", edge: "#150f0c", line: "#080504" },
];
const CROWNS = ["#b03f1e", "#ffc857"];
const CROWN = "M35 55 31 37l11 8 8-14 8 14 11-8-4 18zM35 58h30v4H35z";

// Ids are shared by the whole page, which may show many boards.
let gradients = 0;

/** @type {(radius: number, y: number, paint: Record<string, string | number>) => SVGElement} */
const disc = (radius, y, paint) =>
  svg("ellipse", { cx: 50, cy: y, rx: radius, ry: radius * 0.95, ...paint });

/**
 * A turned piece, lit from the top left. A king carries a crown and a rim of the same colour.
 * @param {Piece} piece
 */
export function drawPiece({ side, king }) {
  const { light, face, shade, edge, line } = WOODS[side];
  const id = `shashki-sheen-${gradients++}`;
  const groove = (/** @type {number} */ radius) => [
    disc(radius, 47.2, { fill: "none", stroke: light, "stroke-width": 1.8 }),
    disc(radius, 45.7, { fill: "none", stroke: edge, "stroke-width": 1.6 }),
  ];
  return svg(
    "g",
    {},
    svg(
      "radialGradient",
      { id, cx: 0.35, cy: 0.25, r: 0.85 },
      ...[light, face, shade].map((colour, n) =>
        svg("stop", { offset: n / 2, "stop-color": colour }),
      ),
    ),
    disc(43, 56.5, { fill: "#1e0f04", opacity: 0.14 }),
    disc(41, 56, { fill: "#1e0f04", opacity: 0.24 }),
    disc(39.5, 53.5, { fill: edge, stroke: line, "stroke-width": 1.2 }),
    disc(39.5, 46, {
      class: "shashki-rim",
      fill: `url(#${id})`,
      stroke: line,
      "stroke-opacity": 0.55,
    }),
    disc(37.8, 46, { fill: "none", stroke: light, "stroke-width": 1.4, opacity: 0.7 }),
    ...(king
      ? [
          disc(31, 46, { fill: "none", stroke: CROWNS[side], "stroke-width": 3.2 }),
          svg("path", {
            d: CROWN,
            transform: "translate(0 -2)",
            fill: CROWNS[side],
            stroke: CROWNS[side],
            "stroke-linejoin": "round",
          }),
        ]
      : [29, 21, 9].flatMap(groove)),
  );
}

/**
 * A piece as a picture of its own.
 * @param {Piece} piece
 * @param {Record<string, string | number>} attributes
 */
export function pieceIcon(piece, attributes) {
  return svg("svg", { viewBox: "0 0 100 100", ...attributes }, drawPiece(piece));
}

/**
 * Inlaid squares in a frame, whose corner is at (-frame, -frame).
 * @param {number} squares How many along a side.
 * @param {number} frame
 */
export function drawWood(squares, frame) {
  const size = squares * 100;
  let [dark, grain] = ["", ""];
  for (let n = 0; n < squares * squares; n++) {
    const [column, row] = [n % squares, Math.floor(n / squares)];
    const isDark = (column + row) % 2 === 1;
    if (isDark) dark += `M${column * 100} ${row * 100}h100v100h-100z`;
    grain += drawGrain(column * 100, row * 100, isDark, n);
  }
  const outer = { x: -frame, y: -frame, width: size + 2 * frame, height: size + 2 * frame };
  const field = { width: size, height: size };
  return svg(
    "g",
    {},
    svg("rect", { ...outer, fill: "var(--wood-dark)" }),
    svg("rect", { ...field, fill: "var(--wood-light)", stroke: "var(--ebony)", "stroke-width": 5 }),
    svg("rect", { ...field, fill: "var(--wood-light)" }),
    svg("path", { d: dark, fill: "var(--wood)" }),
    svg("path", { d: grain, fill: "var(--wood-dark)", opacity: 0.075 }),
  );
}

/** @type {(x: number, y: number, upright: boolean, seed: number) => string} */
function drawGrain(x, y, upright, seed) {
  const streaks = Array.from({ length: 7 }, (_, n) => {
    const wobble = Math.sin(seed * 12.9 + n * 78.2);
    const across = Math.round(8 + n * 14 + wobble * 4);
    const [bow, back] = [wobble * 5 + 2, wobble * 5 - 1 - (n % 3)].map(Math.round);
    return upright
      ? `M${x + across} ${y}q${bow} 50 0 100q${back} -50 0 -100`
      : `M${x} ${y + across}q50 ${bow} 100 0q-50 ${back} -100 0`;
  });
  return streaks.join("");
}
