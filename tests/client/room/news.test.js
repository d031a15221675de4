import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { newsOf } from "../../../client/pages/room/news.js";
import { computer, human, module, stateWith } from "./states.js";

const status = { headline: "Headline", detail: "Detail" };
const before = stateWith({ seq: 0 });
const news = (event, more) =>
  newsOf(before, stateWith({ events: [event], ...more }), status, module);

test("a move is read out, and then that it is my turn", () => {
  assert.deepEqual(news({ type: "moved", seat: 1, move: "b6-a5" }, { step: 1 }), [
    { spoken: "Boris: <b6-a5>" },
    { spoken: "Headline. Detail" },
  ]);
});

test("a state that comes twice is news once", () => {
  const state = stateWith({ events: [{ type: "ended" }], result: { scores: [1, 0] } });
  assert.deepEqual(newsOf(before, state, status, module), [
    { sound: "end" },
    { spoken: "Headline. Detail" },
  ]);
  assert.deepEqual(newsOf(state, state, status, module), []);
});

test("only the one who made an offer hears that it was declined or lapsed", () => {
  const ended = { type: "offer_ended", kind: "draw", seat: 0, how: "declined" };
  assert.deepEqual(news(ended), [{ notice: "The draw was declined" }]);
  assert.match(news({ ...ended, how: "lapsed" })[0].notice, /lapsed/);
  assert.deepEqual(news(ended, { you: 1 }), []);
});

test("a takeback is shown among people, and only read out against the computer", () => {
  const taken = { type: "offer_ended", kind: "takeback", seat: 0, how: "accepted" };
  assert.deepEqual(news(taken), [{ notice: "The move was taken back" }]);
  assert.deepEqual(news(taken, { seats: [human("Anna"), computer()] }), [
    { spoken: "The move was taken back" },
  ]);
});

test("others' comings and goings are told, and mine are not", () => {
  const joined = { type: "seat", seat: 1, how: "joined" };
  assert.deepEqual(news(joined), [{ notice: "Boris has joined" }]);
  assert.match(news(joined, { fair: {} })[0].notice, /starts afresh/);
  assert.deepEqual(news({ ...joined, how: "away" }), [{ spoken: "Boris is away" }]);
  assert.deepEqual(news({ ...joined, seat: 0 }), []);
});

test("a new rating is told to its owner alone", () => {
  const seats = [human("Anna", { rating: 1488, rating_change: -12 }), human("Boris")];
  assert.deepEqual(news({ type: "rated" }, { seats }), [
    { notice: "Your rating is now 1488 (−12)" },
  ]);
  assert.deepEqual(news({ type: "rated" }, { seats, you: null }), []);
});
