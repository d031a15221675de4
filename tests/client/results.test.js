import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { nextSteps } from "../../client/pages/room/next-step.js";
import { describeStatus } from "../../client/pages/room/status.js";

const seats = ["Anna", "Boris", "Vera"].map((name) => ({ name, kind: "human" }));

function tell(you, result, more) {
  const state = { you, seats, result, knocks: [], second_devices: [], match: null, ...more };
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

test("a game of a match is told with its reason, its price and the score", () => {
  const two = [0, 2].map((score, seat) => ({ ...seats[seat], score }));
  const resigned = { scores: [0, 2], reason: "resignation" };
  assert.deepEqual(tell(0, resigned, { seats: two, match: { to: 5, winner: null } }), [
    "You lost",
    "0–2 in the match to 5. You resigned. It counts for 2 points.",
  ]);
  assert.deepEqual(tell(null, resigned, { seats: two, match: { to: 2, winner: 1 } }), [
    "Boris won",
    "Final score 2–0. Anna resigned. It counts for 2 points.",
  ]);
});

test("the next step is a rematch while one can be had, and otherwise leads elsewhere", () => {
  const steps = (opponent, more) =>
    nextSteps({
      you: 0,
      ply: 9,
      result: { scores: [1, 0] },
      seats: [seats[0], { ...seats[1], online: true, ...opponent }],
      ...more,
    });
  const seek = { origin: "seek" };
  assert.deepEqual(steps({}, { result: null }), []);
  assert.deepEqual(steps({}), ["rematch"]);
  assert.deepEqual(steps({ online: false }), ["rematch"]);
  assert.deepEqual(steps({ declined_rematch: true }), ["leave", "rematch"]);
  assert.deepEqual(steps({ left: true }), ["leave"]);
  assert.deepEqual(steps({}, seek), ["rematch", "newOpponent"]);
  assert.deepEqual(steps({ online: false }, seek), ["newOpponent", "rematch"]);
  assert.deepEqual(steps({ online: false, rematch: true }, seek), ["rematch", "newOpponent"]);
  assert.deepEqual(steps({ kind: "computer" }, { public: true }), ["rematch"]);
  assert.deepEqual(steps({}, { you: null }), ["review"]);
  assert.deepEqual(steps({}, { you: null, result: { scores: null } }), ["leave"]);
});
