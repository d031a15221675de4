import assert from "node:assert/strict";
import { test } from "node:test";
import { choicesAfter } from "../../../client/games/shashki/choices.js";
import {
  leadsTo,
  partway,
  placeOf,
  readPieces,
  squareAt,
} from "../../../client/games/shashki/position.js";

const pieces = (fen) => readPieces({ fen });

function choices(fen, legal, path) {
  const found = [...choicesAfter(pieces(fen), legal, path)];
  return Object.fromEntries(found.map(([square, { kind, move }]) => [square, [kind, move]]));
}

test("each dark square is found where it is drawn, from either side", () => {
  for (const bottom of [0, 1]) {
    const places = Array.from({ length: 64 }, (_, n) => ({ column: n % 8, row: n >> 3 }));
    const dark = places.filter(({ column, row }) => squareAt(column, row, bottom));
    assert.equal(dark.length, 32);
    for (const at of dark)
      assert.deepEqual(placeOf(squareAt(at.column, at.row, bottom), bottom), at);
  }
  assert.deepEqual([squareAt(0, 7, 0), squareAt(0, 7, 1), squareAt(8, 7, 0)], ["a1", "h8", null]);
});

test("a capture is made hop by hop, or by its last square", () => {
  const offered = (path) => choices("W:Wa1:Bb2,d4", ["a1:c3:e5"], path);
  assert.deepEqual(offered(["a1"]), { c3: ["hop", null], e5: ["end", "a1:c3:e5"] });
  assert.deepEqual(offered(["a1", "c3"]), { e5: ["hop", "a1:c3:e5"] });
});

test("a last square that two captures share chooses neither", () => {
  const offered = choices("W:We1:Bd2,d4,f2,f4", ["e1:c3:e5", "e1:g3:e5"], ["e1"]);
  assert.deepEqual(offered.e5, ["ambiguous", null]);
});

test("a man is crowned on the way, and its victims stand until the end", () => {
  const board = partway(pieces("W:Wb6:Bc7,f6"), ["b6", "d8"]);
  assert.deepEqual(
    [board.get("d8").king, board.get("c7").taken, board.get("f6").taken],
    [true, true, false],
  );
});

test("a takeback is not mistaken for the move that it undoes", () => {
  const [before, after] = [pieces("W:Wa1:Bb2,h8"), pieces("B:Wc3:Bh8")];
  assert.ok(leadsTo(before, ["a1", "c3"], after));
  assert.ok(!leadsTo(after, ["a1", "c3"], before));
});
