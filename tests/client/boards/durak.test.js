import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Layout } from "../../../client/games/durak/layout.js";
import { roleOf } from "../../../client/games/durak/seat.js";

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

/** Five opponents, as the stylesheet seats them on a phone. */
const SEATS = [
  [7, 115],
  [23, 7],
  [135, 7],
  [247, 7],
  [263, 115],
].map(([left, top]) => ({ left, top, right: left + 108, bottom: top + 93 }));

test("neither the pack, an attack nor a durak's cards, however many, lie under a seat", () => {
  const layout = new Layout(378, 640, true, SEATS);
  const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
  const spots = [
    layout.pack,
    ...upTo(6).flatMap((count) => upTo(count).flatMap((nth) => layout.pair(nth - 1, count, 6))),
    ...upTo(52).flatMap((count) => layout.laidOut(count, 0).spots),
  ];
  for (const { x, y, scale } of spots) {
    const [dx, dy] = [layout.card * scale * 0.5, layout.card * scale * 0.7];
    const under = ({ left, top, right, bottom }) =>
      x + dx > left && x - dx < right && y + dy > top && y - dy < bottom;
    assert.ok(!SEATS.some(under) && x > dx && x + dx < 378 && y + dy < 640, `${x}, ${y}`);
  }
});

test("the durak is the one loser who is left with cards, and only once the game is over", () => {
  const view = { hand_sizes: [0, 2, 3], table: [], pack_size: 0, attacker: 1, defender: 2 };
  const roles = (scene) => [0, 1, 2].map((seat) => roleOf({ view, turn: null, ...scene }, seat));
  const lost = (...seats) => ({ losers: seats.map((seat) => ({ seat })) });
  assert.deepEqual(roles({ turn: 1 }), ["out", "attacks", "defends"]);
  assert.deepEqual(roles(lost(0, 2)), ["out", null, "durak"]);
  assert.deepEqual(roles(lost(1, 2)), ["out", null, null]);
  assert.deepEqual(roles({}), ["out", null, null]);
  assert.deepEqual(roles({ view: { ...view, hand_sizes: [0, 2, 0] } }), ["out", "durak", "out"]);
});
