import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import durak from "../../../client/games/durak/speech.js";
import nardy from "../../../client/games/nardy/speech.js";
import shashki from "../../../client/games/shashki/speech.js";
import { narrate } from "../../../client/pages/room/narrator.js";
import { stateWith } from "./states.js";

const moved = (seat, move) => ({ type: "moved", seat, move });
const status = { headline: "Your move", detail: "You rolled 6–5" };
const told = (changes) => narrate(stateWith(), stateWith(changes), status, ({ move }) => move);

test("another's move is said with their name, and then my turn", () => {
  const after = { step: 1, ply: 1, events: [moved(1, "M")] };
  assert.equal(told(after), "Boris: M. Your move. You rolled 6, 5");
  assert.equal(told({ ...after, ahead: { automatic: true } }), "Boris: M");
  assert.equal(told({ ...after, you: null }), "Boris: M");
  assert.equal(told({ step: 1, ply: 1, turn: 1, events: [moved(0, "M")] }), "M");
});

test("neither missed moves nor a state that comes again are said", () => {
  assert.equal(told({ step: 5, ply: 5, turn: 1, events: [moved(0, "M")] }), "");
  assert.equal(told({ events: [moved(1, "M")] }), "");
});

test("the result is said once", () => {
  const over = stateWith({ result: {}, turn: null });
  const lost = { headline: "You lost", detail: "You resigned" };
  assert.equal(narrate(stateWith(), over, lost, String), "You lost. You resigned");
  assert.equal(narrate(over, over, lost, String), "");
});

test("shashki names squares, captures and a new king", () => {
  const said = (move, fen) => shashki({ move }, { fen });
  assert.equal(said("a3-b4", "W:Wa3:Bh8"), "A 3 to B 4");
  assert.equal(said("b4:d6:f8", "W:Wb4:Bc5,e7"), "B 4 takes 2, to F 8. King");
  assert.equal(said("a3-f8", "W:WKa3:Bh8"), "A 3 to F 8");
});

test("nardy gives the roll, and counts checkers that go together", () => {
  const said = (move, dice) => nardy({ move }, { dice });
  assert.equal(said("24/18 18/13", [6, 5]), "rolled 6, 5. 24 to 13");
  assert.equal(
    said("2/off 2/off 2/off 4/2", [2, 2]),
    "rolled 2, 2. off from 2 three times, 4 to 2",
  );
  assert.equal(said("pass", [6, 5]), "rolled 6, 5. No move");
});

test("Durak says what a card does, and only the pass that ends a round", () => {
  const [empty, open] = [[], [["6S", null]]].map((table) => ({ table, attacker: 0 }));
  const said = (seat, move, before, after = open) => durak({ seat, move }, before, after);
  assert.equal(said(0, "6S", empty), "leading the 6 of spades");
  assert.equal(said(1, "QS", open), "beating it with the queen of spades");
  assert.equal(said(0, "6H", open), "throwing in the 6 of hearts");
  assert.equal(said(1, "transfer 6H", open), "transferring with the 6 of hearts");
  assert.equal(said(0, "done", open), "");
  assert.equal(said(0, "done", open, empty), "bito");
  assert.equal(said(0, "done", { ...open, taking: true }, empty), "");
});
