/** A hand laid face up in a small row, for going over a game that has ended. */

import { html } from "../../lib/dom.js";
import { INKS, suitIcon } from "./art.js";
import { cardOf, sortedHand } from "./view.js";
import { cardName, rankName } from "./words.js";

/** @import { Annotation } from "../contract.js" */
/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {Annotation} annotation
 */
export function openHand(view, { moves = [] }) {
  return sortedHand(view).map((card) => {
    const tone = moves.find(({ move }) => cardOf(move) === card)?.tone;
    const look = { role: "img", "aria-label": cardName(card), "data-tone": tone };
    const element = html("span", look, rankName(card[0], "index"), suitIcon(card[1]));
    element.style.color = INKS[card[1]];
    return element;
  });
}
