/** The one place that lists the games. A new game is a folder here and an entry below. */

import { language } from "../lib/language.js";
import { loadModule, loadStyles } from "../net/loading.js";

/** @import { DrawMini, GameModule } from "./contract.js" */

/**
 * @typedef {object} Game
 * @property {string} name As the protocol has it, and as its folder is called.
 * @property {string} title
 * @property {string} blurb
 * @property {string[]} sides What each seat is called; empty where one seat is as good as another.
 * @property {number[]} seats How many may play, the usual number first.
 * @property {{name: string, title: string}[]} variants
 * @property {string} [plainRules] What the game is called without a variant, if it has any.
 * @property {number[]} matches The scores that a match may be played to.
 * @property {boolean} agreedDraws
 * @property {{narrowest: number, widest: number}} shape The board's bounds, as width over height.
 */

/** @type {Game[]} */
export const games = [
  {
    name: "shashki",
    title: { en: "Shashki", ru: "Шашки" }[language],
    blurb: {
      en: "Russian draughts: men take backwards and kings fly.",
      ru: "Русские шашки: простая бьёт назад, дамка — через всю доску.",
    }[language],
    sides: { en: ["White", "Black"], ru: ["Белые", "Чёрные"] }[language],
    seats: [2],
    variants: [],
    matches: [],
    agreedDraws: true,
    shape: { narrowest: 1, widest: 1 },
  },
  {
    name: "durak",
    title: { en: "Durak", ru: "Дурак" }[language],
    blurb: {
      en: "Attack, defend, and don’t be left holding cards.",
      ru: "Ходите, отбивайтесь и не останьтесь с картами.",
    }[language],
    sides: [],
    seats: [2, 3, 4, 5, 6],
    variants: [{ name: "perevodnoy", title: { en: "Perevodnoy", ru: "Переводной" }[language] }],
    plainRules: { en: "Podkidnoy", ru: "Подкидной" }[language],
    matches: [],
    agreedDraws: false,
    shape: { narrowest: 0.5, widest: 1.4 },
  },
  {
    name: "nardy",
    title: { en: "Long nardy", ru: "Длинные нарды" }[language],
    blurb: {
      en: "Two dice and a long race home. Block, but never hit.",
      ru: "Пара зар и долгий путь домой. Здесь не бьют, а запирают.",
    }[language],
    sides: { en: ["White", "Black"], ru: ["Белые", "Чёрные"] }[language],
    seats: [2],
    variants: [],
    matches: [3, 5, 7],
    agreedDraws: false,
    shape: { narrowest: 0.5, widest: 1.4 },
  },
];

/**
 * @param {string} name
 * @returns {Game | undefined} Nothing for a game that a newer server has and this page has not.
 */
export function findGame(name) {
  return games.find((game) => game.name === name);
}

/**
 * @param {Game} game
 * @returns {Promise<GameModule<unknown>>}
 */
export async function loadBoard({ name }) {
  const styles = loadStyles(new URL(`./${name}/board.css`, import.meta.url));
  const [module] = await Promise.all([loadModule(import(`./${name}/index.js`)), styles]);
  return module.default;
}

/**
 * @param {Game} game
 * @returns {Promise<DrawMini<unknown>>}
 */
export async function loadMini({ name }) {
  return (await loadModule(import(`./${name}/mini.js`))).default;
}

/**
 * @param {Game} game
 * @returns {Promise<import("../features/reference/contract.js").Reference<unknown>>}
 */
export async function loadReference({ name }) {
  return (await loadModule(import(`./${name}/reference/index.js`))).default;
}
