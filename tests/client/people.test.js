import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { challengesIn } from "../../client/features/people/challenges.js";
import { usualChallenge, writeScore } from "../../client/pages/people/person.js";

test("a score shows a draw as a half", () => {
  assert.equal(writeScore([2.5, 0.5]), "2½ : ½");
  assert.equal(writeScore([10, 0]), "10 : 0");
});

test("someone who is away is challenged across days", () => {
  const game = { name: "shashki", seats: [2], variants: [], match_lengths: [] };
  assert.deepEqual(usualChallenge(game, { id: "b", online: false }).clock, { days: 3 });
  assert.equal(usualChallenge(game, { id: "b", online: true }).clock, undefined);
});

test("only another's challenge that I have not accepted waits for my answer", () => {
  const room = (code, origin, host, kind) => ({ code, origin, host, you: 0, seats: [{ kind }] });
  const rooms = [
    room("newer", "challenge", 1, "empty"),
    room("mine", "challenge", 0, "empty"),
    room("accepted", "challenge", 1, "human"),
    room("paired", "seek", null, "empty"),
    room("older", "challenge", 1, "empty"),
  ];
  assert.deepEqual(
    challengesIn(rooms).map(({ code }) => code),
    ["older", "newer"],
  );
});
