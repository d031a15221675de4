/** A diagram, with its caption and a key to the moves drawn on it. */

import { html } from "../../lib/dom.js";
import { language } from "../../lib/language.js";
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
    const moves = diagram[kind]?.map((move) => html("span", {}, nameMove(move)));
    return (
      moves && html("p", { class: `reference-key ${kind}` }, html("b", {}, say(kind)), ...moves)
    );
  }

  return html(
    "figure",
    { class: "reference-figure" },
    html("div", { role: "img", "aria-label": describe(diagram.position) }, picture),
    html("figcaption", {}, html("p", {}, caption[language]), key("legal"), key("forbidden")),
  );
}
