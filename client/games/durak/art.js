/**
 * The cards' faces and back, 100 by 140. They need no stylesheet of the game's, so the home page can
 * use them. Each face holds every deck, and ui/styles/deck.css chooses among them.
 */

import { svg } from "../../lib/dom.js";
import { rankName } from "./words.js";

const CREAM = "var(--cream)";
const BLACK = "var(--ebony)";
const RED = "#b92a22";
const GOLD = "#d9a23c";
const BLUE = "#2f4f73";
const WINE = "#8c2f24";
const SKIN = "#f3d5ae";
const HALF_TURN = "rotate(180 50 70)";
const USUAL_INDEX = { x: 16, baseline: 30, size: 27, widest: 26, pipY: 47, pipScale: 1 };
const LARGE_INDEX = { x: 22, baseline: 40, size: 45, widest: 39, pipY: 62, pipScale: 1.55 };

/**
 * Each is 20 across, about the origin.
 * @type {Record<string, string>}
 */
const SUIT_SHAPES = {
  S: "M0-10C2-6 9-2.5 9 2.5C9 7 3.5 8.2 1 4.6C1.2 7.2 2 9 3.6 10H-3.6C-2 9-1.2 7.2-1 4.6C-3.5 8.2-9 7-9 2.5C-9-2.5-2-6 0-10Z",
  H: "M0 10C-2 5.5-9.5 1.5-9.5-4C-9.5-10.2-1.6-11 0-4.8C1.6-11 9.5-10.2 9.5-4C9.5 1.5 2 5.5 0 10Z",
  D: "M0-10.5Q3.4-4.6 8.2 0Q3.4 4.6 0 10.5Q-3.4 4.6-8.2 0Q-3.4-4.6 0-10.5Z",
  C: "M-2.6-1.7A4.6 4.6 0 1 1 2.6-1.7A4.6 4.6 0 1 1 1 4.2Q1.2 8.4 3.6 10H-3.6Q-1.2 8.4-1 4.2A4.6 4.6 0 1 1-2.6-1.7Z",
};

/**
 * The heights of the pips in each side column, and in the middle one.
 * @type {Record<string, [sides: number[], middle: number[]]>}
 */
const PIPS = {
  2: [[], [30, 110]],
  3: [[], [30, 70, 110]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[25, 55, 85, 115], [70]],
  T: [
    [25, 55, 85, 115],
    [40, 100],
  ],
};

/**
 * @param {string} d
 * @param {string} fill
 */
const shape = (d, fill) => svg("path", { d, fill });

/**
 * @param {string} d
 * @param {string} stroke
 * @param {number} width
 */
const line = (d, stroke, width) =>
  svg("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-linecap": "round" });

/** @type {Record<string, string>} */
export const INKS = { S: BLACK, H: RED, D: `var(--diamonds, ${RED})`, C: `var(--clubs, ${BLACK})` };

/** @type {Record<string, string>} */
const ROBES = { ...INKS, S: `var(--spades-robe, ${BLUE})`, C: `var(--clubs, ${BLUE})` };

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale Negative for upside down.
 * @param {string} [fill]
 */
export function pip(suit, x, y, scale, fill = INKS[suit]) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("path", { d: SUIT_SHAPES[suit], transform, fill });
}

/**
 * What tells the court apart, behind the face and over it: a cap, a kokoshnik, a crown and beard.
 * @type {Record<string, (robe: string) => [behind: SVGElement[], over: SVGElement[]]>}
 */
const COURT = {
  J: (robe) => [
    [
      shape("M40 29H60L62 43Q50 47 38 43Z", "#7a4a26"),
      shape("M55 22Q57 9 71 9Q69 21 55 22Z", GOLD),
    ],
    [shape("M38 30Q35 18 50 18Q64 18 62 30Z", robe), line("M39 30H61", GOLD, 3)],
  ],
  Q: (robe) => [
    [
      shape("M38 34L33 57H67L62 34Z", "#ead9b4"),
      shape("M36 38Q28 21 50 9Q72 21 64 38Z", GOLD),
      shape("M39 36Q33 23 50 13.5Q67 23 61 36Z", robe),
      line("M50 20v0M43 24v0M57 24v0", CREAM, 3),
    ],
    [
      shape("M41 37Q40 26 50 26Q60 26 59 37Q53 34 50 29.5Q47 34 41 37Z", "#7a4a26"),
      line("M48.6 43.3Q50 44.2 51.4 43.3", RED, 1.4),
    ],
  ],
  K: (robe) => [
    [shape("M39 28H61L63 46H37Z", "#b9ad98")],
    [
      shape("M41 38Q44 43 50 40.5Q56 43 59 38Q61 51 50 57Q39 51 41 38Z", "#e4dccb"),
      line("M48 44.5H52", WINE, 1),
      shape("M39 30L35 14L43.5 21L50 10L56.5 21L65 14L61 30Z", GOLD),
      line("M43.5 26v0M50 25.5v0M56.5 26v0", robe, 3),
    ],
  ],
};

/**
 * @param {string} rank
 * @param {string} suit
 */
function courtHalf(rank, suit) {
  const robe = ROBES[suit];
  const [behind, over] = COURT[rank](robe);
  return [
    ...behind,
    shape("M26 70Q27 52 43 49H57Q73 52 74 70Z", robe),
    shape("M42 49L50 60L58 49L54 47H46Z", GOLD),
    line("M36 55L39 69M64 55L61 69M27 70H73", GOLD, 1.6),
    pip(suit, 50, 64.5, 0.36, CREAM),
    svg("ellipse", { cx: 50, cy: 37, rx: 8.6, ry: 11, fill: SKIN }),
    line("M46.5 36.5v0M53.5 36.5v0", BLACK, 1.9),
    rank === "J" && line("M47.5 42.5Q50 44 52.5 42.5", WINE, 1),
    ...over,
  ];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (rank in COURT) {
    const upsideDown = svg("g", { transform: HALF_TURN }, ...courtHalf(rank, suit));
    return [...courtHalf(rank, suit), upsideDown];
  }
  if (rank === "A") {
    return [line("M50 31L79 70L50 109L21 70Z", GOLD, 0.9), pip(suit, 50, 70, 1.7)];
  }
  const [sides, centre] = PIPS[rank];
  /** @type {(x: number, y: number) => SVGElement} */
  const at = (x, y) => pip(suit, x, y, y > 70 ? -0.78 : 0.78);
  return [...sides.flatMap((y) => [at(39, y), at(61, y)]), ...centre.map((y) => at(50, y))];
}

/**
 * The rank with the suit under it, in the top left corner.
 * @param {string} rank
 * @param {string} suit
 * @param {typeof USUAL_INDEX} index
 */
function corner(rank, suit, { x, baseline, size, widest, pipY, pipScale }) {
  const type = {
    x,
    y: baseline,
    fill: INKS[suit],
    "font-family": "var(--font)",
    "font-size": size,
    "font-weight": 700,
    "text-anchor": "middle",
    textLength: rank === "T" && widest,
    lengthAdjust: "spacingAndGlyphs",
  };
  return [svg("text", type, rankName(rank, "index")), pip(suit, x, pipY, pipScale)];
}

function blank() {
  const edge = { stroke: "#b9a67f", "stroke-width": 1 };
  return svg("rect", { x: 0.5, y: 0.5, width: 99, height: 139, rx: 8, fill: CREAM, ...edge });
}

/** @param {string} card */
export function face([rank, suit]) {
  const usual = svg(
    "g",
    { class: "usual-face" },
    ...middle(rank, suit),
    ...corner(rank, suit, USUAL_INDEX),
    svg("g", { transform: HALF_TURN }, ...corner(rank, suit, USUAL_INDEX)),
  );
  const large = svg(
    "g",
    { class: "large-face" },
    ...corner(rank, suit, LARGE_INDEX),
    pip(suit, 65, 104, 2.6),
  );
  return svg("g", {}, blank(), usual, large);
}

export function back() {
  const stitches = Array.from({ length: 35 }, (_, i) => {
    const [x, y] = [18 + (i % 5) * 16, 22 + Math.floor(i / 5) * 16];
    return `M${x} ${y - 8}l8 8-8 8-8-8Z`;
  });
  return svg(
    "g",
    {},
    blank(),
    svg("rect", { x: 6, y: 6, width: 88, height: 128, rx: 4, fill: WINE }),
    line(stitches.join(""), "#c9785a", 1),
    shape("M50 44L76 70L50 96L24 70Z", CREAM),
    shape("M50 48L72 70L50 92L28 70Z", WINE),
    shape("M50 55L54 66L65 70L54 74L50 85L46 74L35 70L46 66Z", GOLD),
  );
}

/** A back too small for its pattern, 16 by 22, with the middle of its top edge at the origin. */
export function smallBack() {
  const edge = { stroke: CREAM, "stroke-width": 1.1 };
  return svg("rect", { x: -8, width: 16, height: 22, rx: 2, fill: WINE, ...edge });
}

/**
 * A suit alone, as large as its box.
 * @param {string} suit
 */
export function suitIcon(suit) {
  return svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, pip(suit, 0, 0, 1));
}
