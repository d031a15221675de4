/** The board's frame, whose coordinates are ordinary text and so never shrink with the board. */

import { html, svg } from "../../lib/dom.js";
import { drawWood } from "./art.js";
import { FILES, WHITE } from "./position.js";

/**
 * It fits itself into a `container-type: size` box.
 * @param {number} bottom
 * @param {Element[]} layers Laid over the squares, each as large as all of them.
 */
export function framed(bottom, layers) {
  /** @type {(kind: string, labels: string[]) => HTMLElement} */
  const edge = (kind, labels) =>
    html(
      "div",
      { class: `shashki-${kind}`, "aria-hidden": "true" },
      ...(bottom === WHITE ? labels : labels.reverse()).map((label) => html("span", {}, label)),
    );
  const wood = svg("svg", { viewBox: "0 0 800 800", "aria-hidden": "true" }, drawWood(8, 0));
  return html(
    "div",
    { class: "shashki" },
    edge("ranks", [..."87654321"]),
    html("div", { class: "shashki-field" }, wood, ...layers),
    edge("files", [...FILES]),
  );
}
