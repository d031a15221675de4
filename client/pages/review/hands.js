/** The cards that the board keeps face down, shown now that the game is over. */

import { h } from "../../lib/render.js";
import { say } from "./words.js";

/** @import { Annotation } from "../../games/contract.js" */
/** @import { Study } from "./index.js" */

/**
 * @param {Study} study
 * @param {number} ply
 * @param {number} bottom
 * @param {Annotation} annotation
 * @returns In the order of the plates on the far side.
 */
export function drawHands({ module: { openHand }, scenes, players }, ply, bottom, annotation) {
  if (!openHand) return [];
  return players.slice(1).map((_, index) => {
    const seat = (bottom + 1 + index) % players.length;
    const { name } = players[seat];
    return h(
      "div",
      { role: "group", "aria-label": say("handOf", { name }) },
      h("bdi.one-line", name),
      h("div", openHand(scenes[ply].views[seat], annotation)),
    );
  });
}
