import { loadMini } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";

/** @import { Game } from "../../games/registry.js" */

/**
 * A square that has its size at once, and its picture when the game's drawing code has come.
 * @param {Game} game
 * @returns {{element: HTMLElement, show: (view: unknown) => Promise<void>}} Null shows the emblem.
 */
export function miniBoard(game) {
  const element = html("div", { class: "home-mini", "aria-hidden": "true" });
  const drawing = loadMini(game);
  return { element, show: async (view) => void fill(element, (await drawing)(view)) };
}
