/** What the dialog lists, and in which order. */

/** @import { Preference } from "./index.js" */

/**
 * @typedef {object} Group
 * @property {"reading" | "table" | "cards" | "hearing" | "moves" | "computer"} title
 * @property {Preference[]} rows
 */

/** @type {Group[]} */
const GROUPS = [
  { title: "reading", rows: ["largeText", "highContrast"] },
  { title: "table", rows: ["board"] },
  { title: "cards", rows: ["largeIndex", "fourColours"] },
  { title: "hearing", rows: ["sound", "speech", "remarks"] },
  { title: "moves", rows: ["autoPass", "premoves", "confirmMoves", "autoForced"] },
  { title: "computer", rows: ["computerPace", "coach"] },
];

/** @type {Partial<Record<Preference, string>>} The preferences that concern one game alone. */
const ONLY_IN = {
  largeIndex: "durak",
  fourColours: "durak",
  autoPass: "durak",
  premoves: "shashki",
};

/** @type {Group["title"][]} At a table, these come first. */
const FOR_PLAYING = ["cards", "table", "moves"];

/**
 * @param {string} [game] The one on screen. What concerns only the others is left out.
 * @returns {Group[]}
 */
export function groupsFor(game) {
  if (!game) return GROUPS;
  const first = FOR_PLAYING.flatMap((wanted) => GROUPS.filter(({ title }) => title === wanted));
  return [...new Set([...first, ...GROUPS])]
    .map(({ title, rows }) => ({
      title,
      rows: rows.filter((name) => (ONLY_IN[name] ?? game) === game),
    }))
    .filter(({ rows }) => rows.length > 0);
}
