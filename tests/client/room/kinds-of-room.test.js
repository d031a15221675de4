import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { inCompany, playersOf, sceneOf } from "../../../client/features/table/players.js";
import { timeLeft } from "../../../client/features/your-move/time-left.js";
import { deadlineClock } from "../../../client/pages/room/across-days.js";
import { missedFrom } from "../../../client/pages/room/catch-up.js";
import { namedBySide } from "../../../client/pages/room/one-device.js";
import { describeStatus } from "../../../client/pages/room/status.js";
import { human, module, stateWith } from "./states.js";

const HOUR = 3_600_000;
const clock = { kind: "days", days: 3, deadline: 72 * HOUR };
const acrossDays = (changes) => stateWith({ clock, game_id: "first", missed_from: 0, ...changes });
const together = (changes) =>
  namedBySide(stateWith({ origin: "one_device", ...changes }), { sides: ["White", "Black"] });
const told = (state) => Object.values(describeStatus(state, module));

test("a deadline is counted in days, then hours, then minutes", () => {
  const readings = [0.01, 24.5, 71.5, 80].map((hours) => deadlineClock({ clock }, hours * HOUR));
  assert.deepEqual(
    readings.map(({ reading }) => reading),
    ["3 d", "47 h", "30 m", "0 m"],
  );
  assert.equal(deadlineClock({ clock: { ...clock, deadline: null } }, 0), undefined);
});

test("the home page and the table count the same days", () => {
  for (let now = 0; now <= 24 * HOUR; now += HOUR / 2) {
    const atTable = deadlineClock({ clock }, now).reading;
    assert.equal(timeLeft(clock.deadline - now), `${atTable}ays left`);
  }
});

test("across days nothing is made of an absence, and a request for a rematch still shows", () => {
  const away = (more) => [human("Anna"), human("Boris", { online: false, ...more })];
  const state = acrossDays({ turn: 1, seats: away() });
  assert.deepEqual(told(state), ["Their move", "You can leave and come back later"]);
  assert.equal(told({ ...state, seats: [...away(), human("Vera")] })[0], "Boris to move");
  const { away: dimmed, elsewhere, note } = playersOf(state)[1];
  assert.deepEqual([dimmed, elsewhere, note], [false, true, ""]);
  assert.equal(
    playersOf(acrossDays({ seats: away({ rematch: true }) }))[1].note,
    "Wants a rematch",
  );
});

test("moves are played over on return or after a gap, and never while I watch them come", () => {
  const at = (ply, more) => acrossDays({ ply, missed_from: 4, ...more });
  assert.equal(missedFrom(null, at(5)), 4);
  assert.equal(missedFrom(null, at(4)), null);
  assert.equal(missedFrom(at(5), at(6)), null);
  assert.equal(missedFrom(at(5), at(8)), 5);
  assert.equal(missedFrom(at(9), at(1, { game_id: "second", missed_from: 0 })), 0);
  assert.equal(missedFrom(null, at(5, { missed_from: null })), null);
});

test("two on one device are told of sides, at a board that stays still", () => {
  const black = together({ you: 1, turn: 1 });
  assert.deepEqual(told(black), ["Black to move", "Capture"]);
  assert.deepEqual([sceneOf(black).bottom, inCompany(black)], [0, false]);
  const ended = (scores, reason) => told(together({ turn: null, result: { scores, reason } }));
  assert.deepEqual(ended([0, 1], "resignation"), ["Black won", "White resigned"]);
  assert.deepEqual(ended([2, 0], "mars"), ["White won", "<mars>"]);
  assert.deepEqual(ended([0.5, 0.5], "agreement"), ["Draw", "By agreement"]);
});
