/** Shashki's reference, with diagrams in the board's own wood, pieces and arrows. */

import { svg } from "../../../lib/dom.js";
import { loadStyles } from "../../../net/loading.js";
import { AnnotationLayer } from "../annotations.js";
import { drawCoordinates, drawPiece, drawWood } from "../art.js";
import { placeOf, readPieces, WHITE } from "../position.js";
import { manual, say } from "./words.js";

/** @import { Diagram, Reference } from "../../../features/reference/contract.js" */

const FRAME = 46;

await loadStyles(new URL("../board.css", import.meta.url));

/** @param {Diagram<string>} diagram */
function draw({ position, legal = [], forbidden = [], marks }) {
  const pieces = [...readPieces({ fen: position })].map(([square, piece]) => {
    const { column, row } = placeOf(square, WHITE);
    return svg("g", { transform: `translate(${column * 100} ${row * 100})` }, drawPiece(piece));
  });
  /** @type {(moves: string[], tone: "good" | "bad") => {move: string, tone: typeof tone}[]} */
  const toned = (moves, tone) => moves.map((move) => ({ move, tone }));
  const arrows = new AnnotationLayer(WHITE);
  arrows.show({ moves: [...toned(forbidden, "bad"), ...toned(legal, "good")], marks });
  for (const side of ["width", "height"]) arrows.element.setAttribute(side, "800");
  const coordinates = drawCoordinates(WHITE, FRAME);
  coordinates.style.fontSize = "30px";
  const size = 800 + 2 * FRAME;
  const viewBox = `${-FRAME} ${-FRAME} ${size} ${size}`;
  return svg("svg", { viewBox }, drawWood(8, FRAME), coordinates, ...pieces, arrows.element);
}

/** @param {string} fen */
function describe(fen) {
  const pieces = [...readPieces({ fen })];
  const [white, black] = [0, 1].map((seat) =>
    pieces
      .filter(([, { side }]) => side === seat)
      .map(([square, { king }]) => (king ? say("king", { square }) : square))
      .join(", "),
  );
  return say("position", { white, black });
}

/** @type {Reference<string>} */
export default { manual, draw, describe };
