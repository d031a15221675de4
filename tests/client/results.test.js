import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { describeStatus } from "../../client/pages/room/status.js";

const seats = ["Anna", "Boris", "Vera"].map((name) => ({ name, kind: "human" }));

function tell(you, result) {
  const state = { you, seats, result, knocks: [], second_devices: [], match: null };
  return Object.values(describeStatus(state, { describeEnding: () => "" }));
}

test("results at a larger table are told seat by seat", () => {
  const drawn = { scores: [1, 0.5, 0.5], reason: "draw" };
  assert.deepEqual(tell(0, drawn), ["You won", ""]);
  assert.deepEqual(tell(1, drawn), ["Draw", ""]);
  assert.deepEqual(tell(null, drawn), ["Draw", ""]);

  const forfeits = [{ seat: 1, reason: "timeout" }];
  const flagged = { scores: [1, 0, 0], reason: "durak", forfeits };
  assert.deepEqual(tell(1, flagged), ["You lost", "Your time ran out"]);
});
