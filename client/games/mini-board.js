/** A small picture of a position. It has its size at once, and is drawn when its code has come. */

import { html } from "../lib/dom.js";
import { once } from "../lib/render.js";
import { loadModule } from "../net/loading.js";

/** @import { Game } from "./registry.js" */

/** @type {Record<string, import("./contract.js").DrawMini<unknown>>} By game. */
const loaded = {};

/**
 * @param {Game} game
 * @param {string} className
 * @param {unknown} view Without one, it is the game's emblem.
 */
export function miniBoard(game, className, view = null) {
  return once(create, game, className, view);
}

/** @type {(game: Game, className: string, view: unknown) => HTMLElement} */
function create({ name }, className, view) {
  const element = html("div", { class: `ui-mini ${className}`, "aria-hidden": "true" });
  async function draw() {
    loaded[name] ??= (await loadModule(import(`./${name}/mini.js`))).default;
    element.append(loaded[name](view));
  }
  draw();
  return element;
}
