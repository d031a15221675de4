import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isIn, nextStop, stopsOf } from "../../client/pages/learn/course.js";
import { chooseSitting } from "../../client/pages/learn/quiz.js";

const lessons = ["a", "b", "quiz", "c", "d"].map((id) => ({
  id,
  exercises: [{}],
  questions: id === "quiz" ? [{}, {}] : [],
}));
const stopsAfter = (...done) => stopsOf({ name: "shashki" }, lessons, new Set(done));
const standings = (...done) =>
  stopsAfter(...done)
    .map(({ standing }) => standing)
    .join(" ");

test("a lesson opens the next, and a quiz opens all before it", () => {
  assert.equal(standings(), "open locked open locked locked");
  assert.equal(standings("a"), "done open open locked locked");
  assert.equal(standings("quiz"), "open open done open locked");
});

test("a path goes on past the furthest lesson done, then back to any skipped", () => {
  assert.equal(nextStop(stopsAfter("quiz")).id, "c");
  assert.equal(nextStop(stopsAfter("a", "quiz", "c", "d")).id, "b");
});

test("a kept place is dropped once its lesson has become too short", () => {
  assert.ok(isIn({ at: "question", sitting: [1, 0] }, lessons[2]));
  assert.ok(!isIn({ at: "question", sitting: [2, 0] }, lessons[2]));
  assert.ok(!isIn({ at: "exercise", index: 1 }, lessons[0]));
});

test("a sitting asks five questions, each about another rule", () => {
  const pool = [..."aaaaaabbbbbbcdef"].map((rule) => ({ rule }));
  const rules = chooseSitting(pool).map((index) => pool[index].rule);
  assert.equal(rules.length, 5);
  assert.equal(new Set(rules).size, 5);
});
