import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { timeLeft } from "../../client/features/your-move/time-left.js";
import { byUrgency, countWaiting, nextGame } from "../../client/features/your-move/waiting.js";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const [away, here] = [false, true].map((online) => ({ kind: "human", online }));
const days = (deadline) => ({ kind: "days", deadline });
const room = (code, more) => ({
  ...{ code, status: "playing", origin: "friend", you: 0, turn: 0, host: 1 },
  ...{ seats: [away, away], clock: days(null), ...more },
});
const challenge = { status: "waiting", origin: "challenge", turn: null };

test("only a person who waits for me is counted", () => {
  const counted = (more) => countWaiting([room("a", more)]);
  assert.equal(counted({ seats: [here, away] }), 1);
  assert.equal(counted({ clock: null }), 1);
  assert.equal(counted({ ...challenge, seats: [{ kind: "empty" }, away] }), 1);
  assert.equal(counted({ ...challenge, host: 0, seats: [away, { kind: "empty" }] }), 0);
  assert.equal(counted({ turn: 1 }), 0);
  assert.equal(counted({ clock: null, seats: [here, away] }), 0, "I am at that table");
  assert.equal(counted({ origin: "one_device" }), 0);
  assert.equal(counted({ seats: [away, { kind: "computer" }] }), 0);
});

test("the nearest deadline comes first, and the next game is never this one", () => {
  const rooms = [
    room("theirs", { turn: 1, clock: days(1) }),
    room("unlimited"),
    room("tomorrow", { clock: days(Date.now() + DAY) }),
    room("ticking", { clock: { kind: "fischer", times: [HOUR, HOUR], running: 0 } }),
  ];
  const order = byUrgency(rooms).map(({ code }) => code);
  assert.deepEqual(order, ["ticking", "tomorrow", "unlimited", "theirs"]);
  assert.equal(nextGame(rooms, "ticking").code, "tomorrow");
  assert.equal(nextGame(rooms.slice(0, 2), "unlimited"), undefined);
});

test("the time left is rounded down, after the first hour", () => {
  assert.equal(timeLeft(3 * DAY - 1), "3 days left");
  const shown = [3 * DAY - HOUR - 1, 2 * DAY - 1, 2 * HOUR - 1, -1].map(timeLeft);
  assert.deepEqual(shown, ["2 days left", "47 hr left", "119 min left", "under a minute left"]);
});
