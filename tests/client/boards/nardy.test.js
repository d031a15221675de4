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

test("a checker's journey leaves out where it touched down", () => {
  assert.equal(writeMove(journeys(readMove("6/3 5/2 3/off"))), "6/off 5/2");
  assert.equal(writeMove(readMove("pass")), "pass");
});
