/** The one place that lists the games. A new game is a folder here and an entry below. */

import { language } from "../lib/language.js";
import { request } from "../net/api.js";
import { loadModule, loadStyles } from "../net/loading.js";

/** @import { GameModule } from "./contract.js" */

/**
 * @typedef {object} Presentation What the server does not say of a game.
 * @property {string} name As the protocol has it, and as its folder is called.
 * @property {string} blurb
 * @property {{narrowest: number, widest: number}} shape The board's bounds, as width over height.
 * @property {boolean} [analysable] Whether its module has an `opening`.
 */

/** @typedef {Presentation & import("../net/protocol.js").GameInfo} Game */

/** @type {Presentation[]} */
const presentations = [
  {
    name: "shashki",
    analysable: true,
    blurb: {
      en: "Russian draughts: men take backwards and kings fly.",
      ru: "Русские шашки: простая бьёт назад, дамка — через всю доску.",
    }[language],
    shape: { narrowest: 1, widest: 1 },
  },
  {
    name: "durak",
    blurb: {
      en: "Attack, defend, and don’t be left holding cards.",
      ru: "Ходите, отбивайтесь и не останьтесь с картами.",
    }[language],
    shape: { narrowest: 0.5, widest: 1.4 },
  },
  {
    name: "nardy",
    analysable: true,
    blurb: {
      en: "Two dice and a long race home. Block, but never hit.",
      ru: "Пара зар и долгий путь домой. Здесь не бьют, а запирают.",
    }[language],
    shape: { narrowest: 0.5, widest: 1.4 },
  },
];

/** Whole once {@link loadGames} has settled, which the router waits for before it opens a page. */
export const games = /** @type {Game[]} */ (presentations);
let described = false;

/** Add what the server says of each game: its title, its seats and its variants. */
export async function loadGames() {
  if (described) return;
  /** @type {import("../net/protocol.js").Catalogue} */
  const catalogue = await request("GET", "games");
  for (const info of catalogue.games) Object.assign(findGame(info.name) ?? {}, info);
  described = true;
}

/**
 * @param {string} name
 * @returns {Game | undefined} Nothing for a game that a newer server has and this page has not.
 */
export function findGame(name) {
  return games.find((game) => game.name === name);
}

/** Every rating that can be played for, with its game. */
export function ratingPools() {
  return games.flatMap((game) => game.ratings.map((pool) => ({ game, pool })));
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
 * @returns {Promise<import("../features/reference/contract.js").Reference<unknown>>}
 */
export async function loadReference({ name }) {
  return (await loadModule(import(`./${name}/reference/index.js`))).default;
}

/**
 * @param {Game} game
 * @returns {Promise<import("../features/speech/contract.js").SayMove<unknown>>}
 */
export async function loadSpeech({ name }) {
  return (await loadModule(import(`./${name}/speech.js`))).default;
}
