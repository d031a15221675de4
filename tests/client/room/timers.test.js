import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { describeCountdown, readTimers } from "../../../client/pages/room/timers.js";
import { computer, human, stateWith } from "./states.js";

const clock = { seconds: 180, increment: 0, times: [30_000, 60_000], running: 0 };
const after = (ms, changes, more) =>
  readTimers(stateWith({ clock, ...changes }), { elapsed: ms, age: ms, lost: false, ...more });

test("only the running clock runs, with tenths below ten seconds, and it stops at nought", () => {
  const readings = (ms) => after(ms).plates.map(({ clock }) => clock.reading);
  assert.deepEqual(readings(20_000), ["0:10", "1:00"]);
  assert.deepEqual(readings(20_001), ["0:09.9", "1:00"]);
  assert.deepEqual(readings(99_000), ["0:00.0", "1:00"]);
});

test("with time in hand, a second's ticks all read alike", () => {
  assert.deepEqual(after(0), after(900));
  assert.notDeepEqual(after(900), after(1000));
});

test("time is low below an eighth of it", () => {
  assert.deepEqual(
    [7500, 7501].map((ms) => after(ms).plates[0].clock.low),
    [false, true],
  );
});

test("the computer has no clock", () => {
  assert.deepEqual(after(0, { seats: [human("Anna"), computer()] }).plates[1], {});
});

test("a grace runs out for the players, but not while the server cannot be heard", () => {
  const seats = [human("Anna"), human("Boris", { grace: 5000 })];
  assert.equal(after(1000, { seats }).plates[1].grace, "0:04");
  assert.deepEqual(after(5000, { seats }).absent, [1]);
  assert.deepEqual(after(5000, { seats, you: null }).absent, []);
  const unheard = after(5000, { seats }, { age: 1000, lost: true });
  assert.deepEqual([unheard.absent, unheard.plates[0].clock.estimated], [[], true]);
});

test("a throw-in counts whole seconds", () => {
  assert.deepEqual(
    [0, 2100, 9000].map((ms) => after(ms, { passes_in: 5000 }).throwIn),
    [5, 3, 0],
  );
});

test("a paused countdown stands still", () => {
  const told = (running) => describeCountdown({ countdown: { ms: 65_000, running } }, 5000);
  assert.equal(told(true), "The computer sits down in 1:00");
  assert.equal(told(false), "Countdown paused at 1:05");
});
