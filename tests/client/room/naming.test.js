import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { asksForName, noteAsked } from "../../../client/pages/room/naming.js";

const at = (kind, more) => ({
  code: "AAAAAA",
  number: 1,
  status: "playing",
  you: 0,
  seats: [{ kind: "human" }, { kind }],
  ...more,
});

test("only a nameless guest who sits down with a person is asked for a name", () => {
  const me = { id: "1", name: "Гость 1234" };
  assert.equal(asksForName(me, at("human")), true);
  assert.equal(asksForName(me, at("empty", { status: "waiting" })), true);
  assert.equal(asksForName(me, at("computer")), false);
  assert.equal(asksForName(me, at("human", { origin: "one_device" })), false);
  assert.equal(asksForName(me, at("human", { you: null })), false);
  assert.equal(asksForName({ ...me, name: "Anna" }, at("human")), false);
});

test("the question lasts for the first game with a person, and no longer", () => {
  const me = { id: "2", name: "Guest 1234" };
  noteAsked(me, at("empty", { code: "BBBBBB", status: "waiting" }));
  noteAsked(me, at("computer", { code: "BBBBBB" }));
  noteAsked(me, at("human"));
  assert.equal(asksForName(me, at("human", { status: "over" })), true);
  noteAsked(me, at("human", { number: 2 }));
  assert.equal(asksForName(me, at("human", { number: 2 })), false);
  assert.equal(asksForName(me, at("human", { code: "CCCCCC" })), false);
});
