import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../../client/games/nardy/draft.js";
import { Geometry } from "../../../client/games/nardy/geometry.js";
import {
  journeys,
  OFF,
  opposite,
  POINTS,
  readMove,
  writeMove,
} from "../../../client/games/nardy/position.js";

const inside = ({ x, y }, area) =>
  x > area.x && x < area.x + area.width && y > area.y && y < area.y + area.height;

test("every checker of a full stack lies on its own point, however the box is turned", () => {
  for (const geometry of [new Geometry(900, 600, 0, false), new Geometry(380, 640, 1, true)]) {
    for (const point of [...POINTS, OFF]) {
      for (let index = 0; index < 15; index++) {
        const spot = geometry.checker(0, point, index, 15);
        assert.ok(inside(spot, geometry.area(0, point)) && inside(spot, geometry.box), `${point}`);
      }
    }
    for (const point of POINTS)
      assert.deepEqual(geometry.place(0, point), geometry.place(1, opposite(point)));
  }
});

test("one gesture may play both dice, and Undo takes back all of it", () => {
  const nodes = [[[24, 21, 3, 1]], [[21, 16, 5, 2]], []];
  const draft = new Draft({ nodes });
  assert.deepEqual([...draft.routes(24).keys()], [21, 16]);
  draft.play(draft.routes(24).get(16));
  assert.deepEqual([writeMove(draft.steps), draft.complete], ["24/21 21/16", true]);
  draft.undo();
  assert.deepEqual([draft.steps, draft.origins], [[], [24]]);
});

test("a tap plays the leading die, or the other if only that one can be played", () => {
  const first = [
    [24, 18, 6, 1],
    [24, 19, 5, 1],
    [9, 4, 5, 1],
  ];
  const draft = new Draft({ nodes: [first, []] });
  const landings = () => [24, 9, 7].map((point) => draft.tap(point)?.to);
  assert.deepEqual(
    [draft.dice, landings()],
    [
      [6, 5],
      [18, 4, undefined],
    ],
  );
  draft.swapDice();
  assert.deepEqual(
    [draft.dice, landings()],
    [
      [5, 6],
      [19, 4, undefined],
    ],
  );
});

test("lettering is at least 14 px however small the box, and the frame has room for it", () => {
  for (const size of [
    [248, 270, 0, true],
    [348, 300, 0, false],
    [378, 540, 0, true],
  ]) {
    const { text, scale, rim } = new Geometry(...size);
    assert.ok(text * scale >= 14 && rim > text, `${size}`);
  }
});

test("a checker's journey leaves out where it touched down", () => {
  assert.equal(writeMove(journeys(readMove("6/3 5/2 3/off"))), "6/off 5/2");
  assert.equal(writeMove(readMove("pass")), "pass");
});
