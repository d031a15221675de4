/** A move as it is said aloud. */

import { catalogue } from "../../lib/language.js";
import { FILES, isCapture, partway, readPieces, readRoute } from "./position.js";

const say = catalogue({
  // A voice reads a bare letter as an article, or in the wrong language.
  files: { en: "A B C D E F G H", ru: "а бэ цэ дэ е эф жэ аш" },
  step: { en: "{start} to {end}", ru: "{start} на {end}" },
  capture: { en: "{start} takes, to {end}", ru: "{start} бьёт на {end}" },
  captures: {
    en: { one: "{start} takes {count}, to {end}", other: "{start} takes {count}, to {end}" },
    ru: {
      one: "{start} бьёт {count} шашку, на {end}",
      few: "{start} бьёт {count} шашки, на {end}",
      many: "{start} бьёт {count} шашек, на {end}",
    },
  },
  crowned: { en: "{move}. King", ru: "{move}. Дамка" },
});

/** @param {string} square */
const named = ([file, rank]) => `${say("files").split(" ")[FILES.indexOf(file)]} ${rank}`;

/** @type {import("../../features/speech/contract.js").SayMove<import("./position.js").View>} */
export default function sayMove({ move }, before) {
  const route = readRoute(move);
  const [start, end] = [route[0], route[route.length - 1]];
  const blanks = { start: named(start), end: named(end), count: route.length - 1 };
  const words = say(blanks.count > 1 ? "captures" : isCapture(move) ? "capture" : "step", blanks);
  const pieces = readPieces(before);
  const crowned = !pieces.get(start)?.king && partway(pieces, route).get(end)?.king;
  return crowned ? say("crowned", { move: words }) : words;
}
