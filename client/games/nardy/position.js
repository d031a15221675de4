/** Positions and moves as the protocol writes them. Each seat numbers its own track. */

/** @typedef {{value: number, owner: number | null, phase: string, crawford?: boolean}} Cube */
/** @typedef {{checkers: Record<string, number>[], turn: number, dice: number[], cube?: Cube}} View */
/** @typedef {{from: number, to: number}} Step */
/** @typedef {number[][]} Sides For each seat, how many checkers are on each point and `OFF`. */

export const CHECKERS = 15;
export const HEAD = 24;
export const OFF = 0;
export const CALLS = /** @type {const} */ (["roll", "double", "take", "drop"]);
export const SEATS = [0, 1];
/** In the order of travel. */
export const POINTS = Array.from({ length: HEAD }, (_, index) => HEAD - index);

/** @param {number} point @returns {number} The other side's number for the same point. */
export function opposite(point) {
  return point > 12 ? point - 12 : point + 12;
}

/** @param {Pick<View, "checkers">} view @returns {Sides} */
export function sidesOf(view) {
  return view.checkers.map((counts) => {
    const side = Array.from({ length: HEAD + 1 }, (_, point) => counts[point] ?? 0);
    side[OFF] = CHECKERS - side.reduce((sum, count) => sum + count);
    return side;
  });
}

/** @param {Sides} sides @param {number} seat @param {Step[]} steps @returns {Sides} */
export function after(sides, seat, steps) {
  const side = [...sides[seat]];
  for (const { from, to } of steps) {
    side[from] -= 1;
    side[to] += 1;
  }
  return sides.map((other, each) => (each === seat ? side : other));
}

/** @param {number[]} side */
export function pips(side) {
  return side.reduce((sum, count, point) => sum + count * point, 0);
}

/** @param {string} move @returns {Step[]} */
export function readMove(move) {
  return [...move.matchAll(/(\d+)\/(\d+|off)/g)].map(([, from, to]) => ({
    from: Number(from),
    to: to === "off" ? OFF : Number(to),
  }));
}

/** @param {Step[]} steps */
export function writeMove(steps) {
  return steps.map(({ from, to }) => `${from}/${to === OFF ? "off" : to}`).join(" ") || "pass";
}

/**
 * @param {Step[]} steps
 * @returns {Step[]} Where each checker set out and ended, without its touch-downs.
 */
export function journeys(steps) {
  /** @type {Step[]} */
  const joined = [];
  for (const step of steps) {
    const begun = joined.findLast(({ to }) => to === step.from);
    if (begun) begun.to = step.to;
    else joined.push({ ...step });
  }
  return joined;
}

/** @param {string | undefined} move @returns The same, if it is a call on the cube. */
export function callIn(move) {
  return CALLS.find((call) => call === move);
}
