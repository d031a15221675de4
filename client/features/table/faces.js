/** Faces for name plates, 40 across: an animal for a person, a robot for a computer. */

import { h } from "../../lib/render.js";

/** @import { Content } from "../../lib/render.js" */

const INK = "#2a211c";
const CREAM = "#fbf4e2";
const PINK = "#e59a8e";
const STEEL = "#cfd6dc";
const SCREEN = "#1d2a36";
const BACKDROPS = ["#e8c66a", "#9cc7d9", "#b5cf8e", "#e9b4a0", "#c4b3dc", "#8fd0bd", "#f0dcb4"];

/** @type {(d: string, fill: string) => Content} */
const shape = (d, fill) => h("path", { d, fill });

/** @type {(d: string, stroke: string, width: number) => Content} A line of no length is a dot. */
const line = (d, stroke, width) => h("path", { d, stroke, fill: "none", "stroke-width": width });

const HEAD = "M7 25C7 16 12 12 20 12S33 16 33 25 27 36 20 36 7 34 7 25Z";
const EYES = line("M15 23v0M25 23v0", INK, 3.2);
const MOUTH = line("M20 28v2M17 31q2 1 3-1q1 2 3 1", INK, 1.1);
const NOSE = line("M19.3 27.5h1.4", INK, 2.6);
const MUZZLE = line("M19 29.5h2", CREAM, 10);

/** A cat, a fox, a bear, a hare, an owl, a dog and a frog. */
const ANIMALS = [
  [
    shape(`M8 21V6l10 7h4l10-7v15Z${HEAD}`, "#7d7772"),
    shape("M10.5 15v-4.5l4 3ZM29.5 15v-4.5l-4 3Z", PINK),
    line("M15 23v0M25 23v0", "#f2d469", 5.4),
    line("M15 22v2M25 22v2", INK, 2),
    line("M4 27l8 1M5 32l7-2M36 27l-8 1M35 32l-7-2", CREAM, 0.9),
    MOUTH,
    line("M19.4 27.5h1.2", PINK, 2.4),
  ],
  [
    shape("M5 24 8 5l9 8h6l9-8 3 19-15 12Z", "#d06a26"),
    shape("M5 24q11-1 15 9q4-10 15-9q-5 10-15 12Q10 34 5 24ZM10 15V10l4 4ZM30 15V10l-4 4Z", CREAM),
    EYES,
    line("M20 33v0", INK, 4),
  ],
  [line("M10 13v0M30 13v0", "#7a4a26", 10), shape(HEAD, "#96602f"), MUZZLE, EYES, NOSE, MOUTH],
  [
    line("M15 16 13 5M25 16l2-11", CREAM, 6.5),
    line("M14.5 13 13 5.5M25.5 13l1.5-7.5", PINK, 2.4),
    shape(HEAD, CREAM),
    EYES,
    MOUTH,
    line("M19.4 27.5h1.2", PINK, 2.6),
  ],
  [
    shape("M7 7l8 4h10l8-4v18c0 9-6 12-13 12S7 34 7 25Z", "#7a5a3c"),
    line("M14.5 21v0M25.5 21v0", CREAM, 11),
    line("M14.5 21v0M25.5 21v0", INK, 4.4),
    shape("M17.5 25.5h5L20 31Z", "#e8a63a"),
  ],
  [
    shape("M10 19q0-9 10-9t10 9v8q0 9-10 9t-10-9Z", "#d9a866"),
    line("M10 14q-4 4-3 11M30 14q4 4 3 11", "#5e3a1e", 6.5),
    MUZZLE,
    line("M16 21v0M24 21v0", INK, 3.2),
    NOSE,
    MOUTH,
  ],
  [
    shape("M5 26q0-11 15-11t15 11q0 9-15 9T5 26Z", "#4f9147"),
    line("M13 14v0M27 14v0", "#4f9147", 11),
    line("M13 14v0M27 14v0", CREAM, 7),
    line("M13.5 14v0M26.5 14v0", INK, 3.4),
    line("M11 26q9 7 18 0", INK, 1.4),
  ],
];

const SQUARE = "M11 12h18q4 0 4 4v15q0 4-4 4H11q-4 0-4-4V16q0-4 4-4Z";
const DOME = "M7 24a13 13 0 0 1 26 0v7q0 4-4 4H11q-4 0-4-4Z";
const NUT = "M13 11h14l7 12-7 12H13L6 23Z";

/** In the order of the cast in computers.js. The last has no name, and stands in for people. */
const ROBOTS = [
  { head: SQUARE, light: "#ffc857", aerial: "M20 12V6M16 6h8", eyes: "M15.5 22v0M24.5 22v0" },
  { head: DOME, light: "#ff9d7a", aerial: "M20 11l2-4h-4l2-4", eyes: "M15.5 21v2M24.5 21v2" },
  { head: NUT, light: "#7cc8ff", aerial: "M15 11V8M20 11V7M25 11V8", eyes: "M15 22h1M24 22h1" },
  { head: SQUARE, light: "#ff9fc6", aerial: "M4 20v7M36 20v7", eyes: "M15 22h10" },
  { head: DOME, light: "#7be8a8", aerial: "M15 12l-3-6M25 12l3-6", eyes: "M20 22v0" },
  { head: NUT, light: "#c9adff", aerial: "M20 11V6h4", eyes: "M14.5 22v0M20 22v0M25.5 22v0" },
  { head: SQUARE, light: CREAM, aerial: "M20 12V7", eyes: "M15.5 22v0M24.5 22v0" },
];

/** @type {(backdrop: string, ...parts: Content[]) => import("../../lib/render.js").Markup} */
const portrait = (backdrop, ...parts) =>
  h(
    "svg",
    { viewBox: "0 0 40 40", "stroke-linecap": "round", "stroke-linejoin": "round" },
    shape("M0 0h40v40H0Z", backdrop),
    parts,
  );

/** @param {string} name The same name has the same face on every screen. */
export function personFace(name) {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  const backdrop = BACKDROPS[Math.floor(hash / ANIMALS.length) % BACKDROPS.length];
  return portrait(backdrop, ANIMALS[hash % ANIMALS.length]);
}

/** @param {number} [character] */
export function computerFace(character = ROBOTS.length - 1) {
  const { head, light, aerial, eyes } = ROBOTS[character];
  return portrait(
    "#3d566e",
    line(aerial, light, 2.2),
    shape(head, STEEL),
    line("M15 22h10", SCREEN, 9),
    line(eyes, light, 4),
    line("M16 30.5h8", SCREEN, 1.6),
  );
}
