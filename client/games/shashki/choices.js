/** Narrowing the listed moves down to one, square by square. */

import { readRoute, victims } from "./position.js";

/** @import { Pieces, Route, Square } from "./position.js" */

/**
 * What choosing a square would mean.
 * @typedef {object} Choice
 * @property {"hop" | "end" | "ambiguous"} kind The next landing; a later, last one; or a last one
 *   that different captures share.
 * @property {Route} route The route as far as that square.
 * @property {string | null} move The move that this completes, if any.
 */

/**
 * Where the piece that has come along `path` may be sent next.
 * @param {Pieces} pieces
 * @param {string[]} legal
 * @param {Route} path
 * @returns {Map<Square, Choice>}
 */
export function choicesAfter(pieces, legal, path) {
  /** @type {Map<Square, Choice>} */
  const choices = new Map();
  if (path.length === 0) return choices;
  const fitting = legal
    .map((move) => ({ move, route: readRoute(move) }))
    .filter(({ route }) => path.every((square, index) => route[index] === square));
  const result = (/** @type {Route} */ route) => victims(pieces, route).sort().join();

  for (const { move, route } of fitting) {
    const end = route[route.length - 1];
    const rival = choices.get(end);
    if (!rival) choices.set(end, { kind: "end", route, move });
    else if (result(rival.route) !== result(route)) {
      choices.set(end, { kind: "ambiguous", route, move: null });
    }
  }
  // A tap on the piece in hand never plays a circle back to where it stands.
  choices.delete(path[path.length - 1]);
  // The next landing always means just that hop, or some routes could not be entered at all.
  for (const { move, route } of fitting) {
    const hopped = route.slice(0, path.length + 1);
    const whole = hopped.length === route.length;
    choices.set(route[path.length], { kind: "hop", route: hopped, move: whole ? move : null });
  }
  return choices;
}
