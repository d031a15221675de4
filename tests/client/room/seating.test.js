import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Seating } from "../../../client/pages/room/seating.js";
import { computer, human, stateWith } from "./states.js";

function arrive() {
  const sent = [];
  const send = ({ type }) => sent.push(type) > 0;
  return [new Seating({ send }, { contribute: () => "entropy" }), sent];
}

const open = stateWith({ status: "waiting", you: null, joinable: true });

test("a free seat is asked for once, and again if the request may have been lost", () => {
  const [seating, sent] = arrive();
  seating.consider(open);
  seating.consider(open);
  assert.deepEqual([sent, seating.pending], [["sit"], true]);
  seating.forgetAttempts();
  seating.consider(open);
  seating.consider({ ...open, seq: 2, you: 1 });
  assert.deepEqual([sent, seating.pending], [["sit", "sit"], false]);
});

test("a seat that was given up is not taken again", () => {
  const [seating, sent] = arrive();
  seating.consider({ ...open, you: 1 });
  seating.consider({ ...open, seq: 2 });
  assert.deepEqual(sent, []);
});

test("a latecomer knocks only where the computer holds a seat", () => {
  const [seating, sent] = arrive();
  seating.consider(stateWith({ you: null }));
  assert.deepEqual(sent, []);
  const late = stateWith({ you: null, seats: [human("Anna"), computer()] });
  seating.turnedAway(late);
  seating.consider(late);
  assert.deepEqual(sent, ["knock"]);
});

test("house rules are read before sitting down, except by one whose seat is kept", () => {
  const withRules = { ...open, variants: ["teams"] };
  const [[guest, asked], [host, hostAsked]] = [arrive(), arrive()];
  guest.consider(withRules);
  host.consider({ ...withRules, reserved: true });
  assert.deepEqual([guest.reading, asked, hostAsked], [true, [], ["sit"]]);
});
