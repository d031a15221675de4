import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { questionFor, rematchLabel } from "../../../client/pages/room/questions.js";
import { human, stateWith } from "./states.js";

const acts = {
  ask: (message) => message,
  askForRematch: () => "rematch",
  waitFor: (seat) => `wait for ${seat}`,
  decideAbout: (seat) => `decide about ${seat}`,
};

/** The question, and what no and yes would do. */
function asked(changes, absent) {
  const question = questionFor(stateWith(changes), absent, acts);
  return question && [question.text, question.no[1](), question.yes[1]()];
}

const offer = { kind: "draw", seat: 1, awaiting: [0] };
const knocks = [
  { guest: "g", name: "Gleb", dismissed: true },
  { guest: "v", name: "Vera" },
];
const rematch = { status: "over", seats: [human("Anna"), human("Boris", { rematch: true })] };

test("an offer comes before a knock, a knock before a rematch, and an absence last", () => {
  const answer = (accept) => ({ type: "answer", kind: "draw", accept });
  const timed = { clock: {} };
  assert.deepEqual(asked({ ...timed, ...rematch, knocks, offer }, 1), [
    "Boris offers a draw",
    answer(false),
    answer(true),
  ]);
  assert.deepEqual(asked({ ...timed, ...rematch, knocks }, 1), [
    "Vera is here",
    { type: "dismiss", guest: "v" },
    { type: "admit", guest: "v" },
  ]);
  assert.deepEqual(asked({ ...timed, ...rematch }, 1), [
    "Boris wants to play again",
    { type: "decline_rematch" },
    "rematch",
  ]);
  assert.deepEqual(asked(timed, 1), ["Boris has not come back", "wait for 1", "decide about 1"]);
});

test("nobody is asked what is not theirs to answer", () => {
  assert.equal(asked({ offer, you: 1 }), null);
  assert.equal(asked({ knocks, you: 1 }), null);
  assert.equal(asked({ ...rematch, offer, knocks, you: null }), null);
});

test("a rematch that I have put off, and an absence with no clock, are not asked about", () => {
  const seats = [human("Anna", { declined_rematch: true }), rematch.seats[1]];
  assert.equal(asked({ ...rematch, seats }), null);
  assert.equal(asked({}, 1), null);
});

test("the rematch button says what it will do", () => {
  const label = (changes) => rematchLabel(stateWith({ status: "over", ...changes }));
  assert.equal(label({}), "Rematch");
  assert.equal(label(rematch), "Accept rematch");
  assert.equal(label({ ...rematch, you: 1 }), "Withdraw");
  assert.equal(label({ match: { winner: null } }), "Next game");
  assert.equal(label({ match: { winner: 0 } }), "New match");
});
