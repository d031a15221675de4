/** Squares, pieces and routes, as far as drawing them needs. */

/** @typedef {{fen: string}} View */
/** @typedef {string} Square Such as `c3`. */
/** @typedef {Square[]} Route Where a piece starts, and each square it lands on. */
/** @typedef {{side: number, king: boolean, taken?: boolean}} Piece */
/** @typedef {Map<Square, Piece>} Pieces */

export const WHITE = 0;
export const FILES = "abcdefgh";

/** @type {(square: Square) => [file: number, rank: number]} */
const coordinates = (square) => [FILES.indexOf(square[0]), Number(square[1]) - 1];

/** @type {(file: number, rank: number) => Square} */
const named = (file, rank) => `${FILES[file]}${rank + 1}`;

/**
 * Where a square is drawn, counted from the top left, for the side at the bottom.
 * @param {Square} square
 * @param {number} bottom
 */
export function placeOf(square, bottom) {
  const [file, rank] = coordinates(square);
  return bottom === WHITE ? { column: file, row: 7 - rank } : { column: 7 - file, row: rank };
}

/** @type {(square: Square, bottom: number) => [x: number, y: number]} A square is 100 units wide. */
export function middleOf(square, bottom) {
  const { column, row } = placeOf(square, bottom);
  return [column * 100 + 50, row * 100 + 50];
}

/**
 * The dark square drawn at a place, if there is one.
 * @param {number} column
 * @param {number} row
 * @param {number} bottom
 * @returns {Square | null}
 */
export function squareAt(column, row, bottom) {
  if (Math.min(column, row) < 0 || Math.max(column, row) > 7 || (column + row) % 2 === 0) {
    return null;
  }
  return bottom === WHITE ? named(column, 7 - row) : named(7 - column, row);
}

/** @type {(view: View) => Pieces} */
export function readPieces(view) {
  const [, ...sides] = view.fen.split(":");
  return new Map(
    sides.flatMap((listed, side) =>
      [...listed.matchAll(/(K?)([a-h][1-8])/g)].map(([, king, square]) => [
        square,
        { side, king: Boolean(king) },
      ]),
    ),
  );
}

/** @type {(move: string) => Route} */
export const readRoute = (move) => move.split(/[-:]/);

/** @type {(move: string) => boolean} */
export const isCapture = (move) => move.includes(":");

/**
 * The squares of the pieces that a route jumps.
 * @param {Pieces} pieces
 * @param {Route} route
 */
export function victims(pieces, route) {
  const crossed = route.slice(1).flatMap((end, hop) => between(route[hop], end));
  return crossed.filter((square) => square !== route[0] && pieces.has(square));
}

/**
 * The victims that a move alone gives away. A king's long jump does not say where its victim stood.
 * @param {string} move
 */
export function evidentVictims(move) {
  const route = isCapture(move) ? readRoute(move) : [];
  const jumps = route.slice(1).map((end, hop) => between(route[hop], end));
  return jumps.filter((crossed) => crossed.length === 1).flat();
}

/** @type {(start: Square, end: Square) => Square[]} */
function between(start, end) {
  const [[file, rank], [endFile, endRank]] = [coordinates(start), coordinates(end)];
  const [right, up] = [Math.sign(endFile - file), Math.sign(endRank - rank)];
  const length = Math.abs(endFile - file) - 1;
  return Array.from({ length }, (_, n) => named(file + right * (n + 1), rank + up * (n + 1)));
}

/**
 * The board once a piece has come this far, with its victims still standing.
 * @param {Pieces} pieces
 * @param {Route} route
 * @returns {Pieces}
 */
export function partway(pieces, route) {
  const mover = pieces.get(route[0]);
  if (!mover) return pieces;
  const jumped = victims(pieces, route);
  const after = new Map(
    [...pieces].map(([square, piece]) => [square, { ...piece, taken: jumped.includes(square) }]),
  );
  const farRank = mover.side === WHITE ? "8" : "1";
  const king = mover.king || route.some((square) => square[1] === farRank);
  after.delete(route[0]);
  return after.set(route[route.length - 1], { side: mover.side, king, taken: false });
}

/** @type {(pieces: Pieces) => Pieces} */
export const withoutTaken = (pieces) => new Map([...pieces].filter(([, piece]) => !piece.taken));

/**
 * Whether a route turns one position into the other, as it does not after a takeback.
 * @param {Pieces} before
 * @param {Route} route
 * @param {Pieces} after
 */
export function leadsTo(before, route, after) {
  if (!before.has(route[0])) return false;
  const reached = withoutTaken(partway(before, route));
  const stands = [...after].every(([square, { side }]) => reached.get(square)?.side === side);
  return stands && reached.size === after.size;
}

export const OPENING =
  "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
