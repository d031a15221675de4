import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn } from "../../client/pages/home/code-box.js";
import { inSteadyOrder } from "../../client/pages/home/room-tiles.js";

test("a code is found in a pasted link, and cannot lead to another route", () => {
  assert.equal(codeIn("Come: https://dvorik.test/r/K7M2QX?watch now"), "K7M2QX");
  assert.equal(codeIn(" ../me "), "me");
});

test("a listed room keeps its place, and a new one comes last", () => {
  const [a, b, c, d] = [..."abcd"].map((code) => ({ code, seq: 1 }));
  const moved = { ...c, seq: 2 };
  const rooms = inSteadyOrder([a, b, c], [d, moved, { ...a }]);
  assert.deepEqual(rooms, [a, moved, d]);
  assert.equal(rooms[0], a, "an unchanged room is not drawn again");
});
