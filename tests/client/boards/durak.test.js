import assert from "node:assert/strict";
import { test } from "node:test";
import { Layout } from "../../../client/games/durak/layout.js";

test("a hand of any size stays on the board, with each card in a place of its own", () => {
  for (const [width, height] of [
    [348, 400],
    [378, 620],
    [980, 700],
  ]) {
    const layout = new Layout(width, height, true);
    for (let count = 1; count <= 36; count++) {
      const spots = Array.from({ length: count }, (_, index) => layout.near(index, count));
      assert.equal(new Set(spots.map(({ x, y }) => `${x},${y}`)).size, count);
      for (const { x, y } of spots) {
        assert.ok(x >= layout.card / 2 && x <= width - layout.card / 2, `${count} in ${width}`);
        assert.ok(y > layout.handTop(count) && y < layout.handBottom, `${count} in ${height}`);
      }
    }
  }
});

test("on a phone six cards are easy to aim at, and twenty are not", () => {
  const layout = new Layout(378, 620, true);
  assert.deepEqual([layout.isCrowded(6), layout.isCrowded(20)], [false, true]);
});
