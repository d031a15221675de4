import { loadMini } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";

/** @import { Game } from "../../games/registry.js" */

/** @param {Game} game Its emblem has its size at once, and its picture in a moment. */
export function emblem(game) {
  const element = html("div", { class: "learn-emblem", "aria-hidden": "true" });
  loadMini(game).then((draw) => fill(element, draw(null)));
  return element;
}
