import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { describeStake, describeStatus } from "../../../client/pages/room/status.js";
import { computer, human, module, stateWith } from "./states.js";

const told = (changes) => Object.values(describeStatus(stateWith(changes), module));
const against = (more) => [human("Anna"), human("Boris", more)];

test("a turn is told to the mover, the opponent and a spectator", () => {
  assert.deepEqual(told({}), ["Your move", "Capture"]);
  assert.deepEqual(told({ you: 1 }), ["Anna to move", ""]);
  assert.deepEqual(told({ you: null }), ["Anna to move", "You are watching"]);
});

test("an absence is urgent only with a clock", () => {
  const away = { turn: 1, seats: against({ online: false }) };
  assert.equal(told(away)[1], "Away. The game will wait.");
  assert.equal(told({ ...away, clock: {} })[1], "Waiting for them to come back");
});

test("one who has resigned at a larger table is not asked to move", () => {
  const seats = [human("Anna", { resigned: true, forfeit: "resignation" }), computer(), computer()];
  assert.deepEqual(told({ seats }), ["Anna to move", "You resigned. The computer plays on."]);
  assert.equal(told({ seats, turn: 2 })[0], "Spark to move");
});

test("a result names the winner and the cause, for each reader", () => {
  const result = { scores: [1, 0], reason: "resignation" };
  assert.deepEqual(told({ result }), ["You won", "Boris resigned"]);
  assert.deepEqual(told({ result, you: 1 }), ["You lost", "You resigned"]);
  assert.deepEqual(told({ result, you: null }), ["Anna won", "Boris resigned"]);
  assert.deepEqual(told({ result: { scores: [0, 1], reason: "mars" } }), ["You lost", "<mars>"]);
});

test("a game that was called off says who never came", () => {
  const off = { result: { scores: null }, seats: against({ never_came: true }) };
  assert.deepEqual(told(off), ["Game called off", "Boris never came, so it counts for nobody"]);
  assert.equal(told({ ...off, you: 1 })[1], "It began while you were away");
});

test("the end of a match outranks the end of its last game", () => {
  const result = { scores: [0, 1], reason: "mars" };
  const ended = { result, seats: against({ score: 3 }), match: { to: 3, winner: 1 } };
  assert.deepEqual(told(ended), ["Match lost", "Final score 0–3. <mars>"]);
});

test("the cost of resigning is told beforehand", () => {
  assert.match(describeStake({ resigning_gives: 0 }), /called off/);
  assert.equal(describeStake({ resigning_gives: 1 }), "It will count as a loss.");
  assert.match(describeStake({ resigning_gives: 2, rated: true }), /lower your rating.*2 points/);
});

test("a computer keeps its name when seats are swapped or taken, and is told from a namesake", () => {
  const named = (turn, ...seats) => told({ seats, turn, you: null })[0];
  assert.equal(named(1, human("Anna"), computer()), "Bolt to move");
  assert.equal(named(0, computer(), human("Anna")), "Bolt to move");
  assert.equal(named(2, human("Anna"), human("Boris"), computer()), "Spark to move");
  assert.equal(named(1, human("Bolt"), computer()), "Bolt (computer) to move");
  const six = Array.from({ length: 6 }, () => computer());
  assert.equal(new Set(six.map((_, turn) => named(turn, ...six))).size, 6);
});
