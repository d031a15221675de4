/** Shashki's reference, with diagrams in the board's own wood, pieces and arrows. */

import { html, svg } from "../../../lib/dom.js";
import { loadStyles } from "../../../net/loading.js";
import { AnnotationLayer } from "../annotations.js";
import { drawPiece } from "../art.js";
import { framed } from "../frame.js";
import { placeOf, readPieces, WHITE } from "../position.js";
import { manual, say } from "./words.js";

/** @import { Diagram, Reference } from "../../../features/reference/contract.js" */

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
  const layers = [svg("svg", { viewBox: "0 0 800 800" }, ...pieces), arrows.element];
  return html("div", { class: "shashki-box" }, framed(WHITE, layers));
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
