import { pieceIcon } from "./art.js";
import { Board } from "./board.js";
import { isCapture, OPENING, readRoute, WHITE } from "./position.js";
import { say } from "./words.js";

const ENDINGS = /** @type {const} */ ([
  "no_pieces",
  "no_moves",
  "king_each",
  "repetition",
  "king_moves",
  "lone_king",
  "balance",
  "main_road",
  "few_pieces",
]);

/** Long enough to see the move that forced mine. */
const FORCED_PAUSE_MS = 600;

/** @type {import("../contract.js").GameModule<import("./position.js").View>} */
export default {
  listsMoves: true,
  opening: OPENING,

  createBoard(host) {
    /** @type {Board | null} */
    let board = null;
    return {
      show(scene) {
        if (board?.bottom === scene.bottom) return board.show(scene);
        board?.reset();
        board = new Board(host, scene);
      },
      reset: () => board?.reset(),
      annotate: (annotation) => board?.annotate(annotation),
      destroy() {
        board?.reset();
        host.element.replaceChildren();
      },
    };
  },

  seatDetail(_view, seat) {
    const label = say(seat === WHITE ? "white" : "black");
    const attributes = { class: "shashki-side", role: "img", "aria-label": label };
    return pieceIcon({ side: seat, king: false }, attributes);
  },

  describeMove(move) {
    const [start, ...landings] = readRoute(move);
    const end = landings[landings.length - 1];
    return say(isCapture(move) ? "capture" : "step", { start, end, count: landings.length });
  },

  describeEnding({ reason }, variants) {
    const isGiveaway = variants.includes("poddavki");
    if (isGiveaway && reason === "no_pieces") return say("allGivenAway");
    if (isGiveaway && reason === "no_moves") return say("blockedAndWon");
    const ending = ENDINGS.find((known) => known === reason);
    return ending ? say(ending) : null;
  },

  prompt: (scene) => (scene.legal.some(isCapture) ? say("yourCapture") : null),
  sounds: ({ last }) => (last ? [isCapture(last.move) ? "capture" : "knock"] : []),
  forcedPause: () => FORCED_PAUSE_MS,
};
