/** What the dialog lists, and in which order. */

/** @import { Preference } from "./index.js" */

/**
 * @typedef {object} Group
 * @property {"reading" | "table" | "cards" | "hearing" | "moves" | "computer"} name
 * @property {Preference[]} rows
 */

/** @type {Group[]} */
const GROUPS = [
  { name: "reading", rows: ["largeText", "highContrast"] },
  { name: "table", rows: ["board"] },
  { name: "cards", rows: ["largeIndex", "fourColours"] },
  { name: "hearing", rows: ["sound", "speech", "remarks"] },
  { name: "moves", rows: ["autoPass", "premoves", "confirmMoves", "autoForced"] },
  { name: "computer", rows: ["computerPace", "coach"] },
];

/** @type {Partial<Record<Preference, string>>} The preferences that concern one game alone. */
const ONLY_IN = {
  largeIndex: "durak",
  fourColours: "durak",
  autoPass: "durak",
  premoves: "shashki",
};

/** @type {Group["name"][]} At a table, these come first. */
const FOR_PLAYING = ["cards", "table", "moves"];

/**
 * @param {string} [game] The one on screen. What concerns only the others is left out.
 * @returns {Group[]}
 */
export function groupsFor(game) {
  if (!game) return GROUPS;
  const first = FOR_PLAYING.flatMap((wanted) => GROUPS.filter(({ name }) => name === wanted));
  return [...new Set([...first, ...GROUPS])]
    .map(({ name, rows }) => ({
      name,
      rows: rows.filter((row) => (ONLY_IN[row] ?? game) === game),
    }))
    .filter(({ rows }) => rows.length > 0);
}
