import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Commands } from "../../../client/net/commands.js";
import { stateWith } from "./states.js";

const state = stateWith({ step: 7 });
const draw = { type: "offer", kind: "draw" };

function open(code) {
  const sent = [];
  return [new Commands(code, (message) => sent.push(message)), sent];
}

test("commands go one at a time, and each learns its own answer", async () => {
  const [commands, sent] = open("ORDER");
  const answers = [commands.add(draw, state), commands.add({ type: "resign" }, state)];
  assert.equal(sent.length, 1);
  assert.ok(commands.settle(sent[0].id, false));
  assert.ok(!commands.settle(sent[0].id, true), "a second answer is ignored");
  commands.settle(sent[1].id, true);
  assert.deepEqual(await Promise.all(answers), [false, true]);
});

test("two taps are one command, whatever entropy each drew", async () => {
  const [commands, sent] = open("TWICE");
  const answers = ["a", "b"].map((entropy) => commands.add({ type: "rematch", entropy }, state));
  commands.settle(sent[0].id, true);
  assert.deepEqual([await Promise.all(answers), sent.length], [[true, true], 1]);
});

test("after a reload a command is sent again, for the position that it was meant for", () => {
  const [commands, sent] = open("RELOAD");
  commands.add(draw, state);
  const [reloaded, again] = open("RELOAD");
  reloaded.sendFirst();
  assert.equal(sent[0].step, undefined);
  assert.deepEqual(again, [{ ...sent[0], step: 7 }]);
});

test("what is abandoned is refused, and is not kept", async () => {
  const [commands] = open("LEFT");
  const answer = commands.add(draw, state);
  commands.abandon();
  assert.equal(await answer, false);
  assert.deepEqual(open("LEFT")[0].waiting, []);
});
