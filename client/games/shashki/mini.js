import { svg } from "../../lib/dom.js";
import { drawPiece, drawWood } from "./art.js";
import { placeOf, readPieces, WHITE } from "./position.js";

/** @import { View } from "./position.js" */

/** The top left corner of a board, seen close up. */
const EMBLEM = { fen: "W:WKc7,a5:Bb8,d8,d6" };

/** @type {import("../contract.js").DrawMini<View>} */
export default function drawMini(view) {
  const squares = view ? 8 : 4;
  const frame = squares * 3;
  const size = squares * 100 + 2 * frame;
  const pieces = [...readPieces(view ?? EMBLEM)].map(([square, piece]) => {
    const { column, row } = placeOf(square, WHITE);
    return svg("g", { transform: `translate(${column * 100} ${row * 100})` }, drawPiece(piece));
  });
  return svg(
    "svg",
    { viewBox: `${-frame} ${-frame} ${size} ${size}`, "aria-hidden": "true" },
    drawWood(squares, frame),
    ...pieces,
  );
}
