import "../browser.js";
import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { check } from "../../../client/features/fair/check.js";
import nardy from "../../../client/games/nardy/fair.js";

/** An honest game of one move, its dice worked out with Node's own cryptography. */
function honest(mine = "mine") {
  const secret = Buffer.alloc(32, 7);
  const commitment = createHash("sha256").update(secret).digest("hex");
  const bytes = createHmac("sha256", secret).update(`${mine}\ntheirs\n0`).digest();
  const dice = [...bytes]
    .filter((byte) => byte < 252)
    .map((byte) => (byte % 6) + 1)
    .slice(0, 2);
  const fair = {
    commitment,
    entropy: [mine, "theirs"],
    secret: secret.toString("hex"),
    opener: 0,
  };
  const record = {
    players: ["", ""],
    position: { turn: 0, dice },
    moves: [{ seat: 0, dice }],
    fair,
  };
  const sights = [JSON.stringify({ ply: 0, turn: 0, dice })];
  const notes = { commitment, early: true, entropy: [mine, "theirs"], computers: [], sights };
  return { record, notes, sent: [{ commitment, entropy: "mine" }], seat: 0, secret: fair.secret };
}

const CASES = [
  ["an honest game", () => {}, "passed", []],
  [
    "a secret that was not the one promised",
    ({ notes }) => (notes.commitment = "00"),
    "failed",
    ["secretWrong"],
  ],
  [
    "entropy that I did not send",
    ({ sent }) => (sent[0].entropy = "other"),
    "failed",
    ["entropyWrong"],
  ],
  [
    "entropy from the computer",
    ({ notes }) => notes.computers.push(1),
    "failed",
    ["entropyOfComputer"],
  ],
  [
    "a recorded roll that was not due",
    ({ record }) => (record.moves[0].dice = [7, 7]),
    "failed",
    ["recordWrong"],
  ],
  [
    "an opener who did not win the last game",
    ({ notes }) => (notes.opener = 1),
    "failed",
    ["recordWrong"],
  ],
  [
    "a roll on screen that was not due",
    ({ notes }) => notes.sights.push('{"ply":0,"turn":0,"dice":[7,7]}'),
    "failed",
    ["seenWrong"],
  ],
  ["a record of the wrong shape", ({ record }) => (record.moves = null), "failed", ["unreadable"]],
  [
    "a game across days that began before my entropy came",
    (game) => Object.assign(game, honest(""), { excused: true }),
    "partial",
    ["entropyNone"],
  ],
  [
    "any other game without my entropy",
    (game) => Object.assign(game, honest("")),
    "failed",
    ["entropyWrong"],
  ],
  ["a game that I only watched", (game) => (game.seat = null), "partial", ["entropyOfOthers"]],
];

for (const [name, alter, expected, faults] of CASES) {
  test(`${name} is graded ${expected}`, () => {
    const game = honest();
    alter(game);
    const { grade, findings } = check(nardy, game.record, game);
    const found = findings.filter((each) => each.grade !== "passed").map(({ word }) => word);
    assert.deepEqual([grade, found], [expected, faults]);
  });
}
