/** A diagram, with its caption and a key to the moves drawn on it. */

import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { say } from "./words.js";

/** @import { Diagram, Reference, Text } from "./contract.js" */

/**
 * @param {Reference<unknown>} reference
 * @param {{diagram: Diagram<unknown>, caption: Text}} shown
 */
export function figure({ draw, describe, nameMove = (move) => move }, { diagram, caption }) {
  const picture = draw(diagram);
  picture.ariaHidden = "true";

  /** @param {"legal" | "forbidden"} kind */
  function key(kind) {
    const moves = diagram[kind]?.map((move) => h("span", nameMove(move)));
    return moves && h(`p.reference-key.${kind}`, h("b", say(kind)), moves);
  }

  return h(
    "figure.reference-figure",
    h("div", { role: "img", "aria-label": describe(diagram.position) }, picture),
    h("figcaption", h("p", caption[language]), key("legal"), key("forbidden")),
  );
}
