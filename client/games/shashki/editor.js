/** Setting up a position by hand: pick a piece, then tap the squares. The engine judges it later. */

import { html } from "../../lib/dom.js";
import { catalogue } from "../../lib/language.js";
import { loadStyles } from "../../net/loading.js";
import { pieceIcon } from "./art.js";
import { framed } from "./frame.js";
import { PieceLayer } from "./pieces.js";
import { OPENING, readPieces } from "./position.js";
import { SquareLayer } from "./squares.js";
import { say as sayOnBoard } from "./words.js";

/** @import { Piece, Pieces, Square } from "./position.js" */

await loadStyles(new URL("./editor.css", import.meta.url));

const NO_MARKS = {
  liftable: [],
  movable: [],
  forced: [],
  selected: [],
  path: [],
  hop: [],
  end: [],
  "premove-from": [],
  "premove-to": [],
};
const PALETTE = /** @type {const} */ ([
  { name: "whiteMan", side: 0, king: false },
  { name: "whiteKing", side: 0, king: true },
  { name: "blackMan", side: 1, king: false },
  { name: "blackKing", side: 1, king: true },
]);

const say = catalogue({
  palette: { en: "Piece to place", ru: "Какую шашку ставить" },
  howTo: {
    en: "Tap a square to place a piece, and again to remove it.",
    ru: "Нажмите на поле, чтобы поставить шашку, и ещё раз, чтобы убрать.",
  },
  clear: { en: "Clear", ru: "Очистить" },
  opening: { en: "Opening", ru: "Начало" },
  blackMoves: { en: "Black moves first", ru: "Первыми ходят чёрные" },
});

export class PositionEditor {
  /** @type {Pieces} */
  #pieces = new Map();
  /** @type {Piece} */
  #inHand = PALETTE[0];
  #blackMoves = html("input", { type: "checkbox", onchange: () => this.#changed() });
  #squares;
  #standing;
  #onChange;

  /**
   * @param {number} bottom
   * @param {(fen: string) => void} onChange
   */
  constructor(bottom, onChange) {
    this.#onChange = onChange;
    this.#standing = new PieceLayer(bottom);
    this.#squares = new SquareLayer(bottom, {
      choose: (square) => square && this.#place(square),
      press: () => {},
    });
    const board = framed(bottom, [this.#squares.element, this.#standing.element]);
    this.element = html(
      "div",
      { class: "shashki-editor" },
      html("div", { class: "shashki-box" }, board),
      this.#drawTools(),
      html("p", {}, say("howTo")),
      html("label", { class: "shashki-editor-turn" }, this.#blackMoves, say("blackMoves")),
    );
  }

  /** @param {string} fen As the engine writes it. */
  show(fen) {
    this.#pieces = readPieces({ fen });
    this.#blackMoves.checked = fen.startsWith("B");
    this.#draw();
  }

  #drawTools() {
    const radios = PALETTE.map((piece) => {
      const onchange = () => {
        this.#inHand = piece;
      };
      const name = sayOnBoard(piece.name);
      const checked = piece === this.#inHand;
      const radio = { type: "radio", name: "piece", "aria-label": name, checked, onchange };
      const picture = pieceIcon(piece, { "aria-hidden": "true" });
      return html("label", { title: name }, html("input", radio), picture);
    });
    /** @type {(label: string, fen: string) => HTMLElement} */
    const preset = (label, fen) => {
      const onclick = () => {
        this.show(fen);
        this.#changed();
      };
      return html("button", { type: "button", class: "ui-chip", onclick }, label);
    };
    return html(
      "div",
      { class: "shashki-editor-tools" },
      html("div", { role: "radiogroup", "aria-label": say("palette") }, ...radios),
      preset(say("clear"), "W:W:B"),
      preset(say("opening"), OPENING),
    );
  }

  /** @param {Square} square */
  #place(square) {
    const [{ side, king }, there] = [this.#inHand, this.#pieces.get(square)];
    if (there?.side === side && there.king === king) this.#pieces.delete(square);
    else this.#pieces.set(square, { side, king });
    this.#draw();
    this.#changed();
  }

  #draw() {
    this.#standing.show(this.#pieces);
    this.#squares.show(this.#pieces, NO_MARKS);
  }

  #changed() {
    /** @param {number} wanted */
    const list = (wanted) =>
      [...this.#pieces]
        .filter(([, { side }]) => side === wanted)
        .map(([square, { king }]) => (king ? `K${square}` : square))
        .join(",");
    this.#onChange(`${this.#blackMoves.checked ? "B" : "W"}:W${list(0)}:B${list(1)}`);
  }
}
