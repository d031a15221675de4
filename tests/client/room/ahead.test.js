import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { toggled } from "../../../client/games/durak/view.js";
import { aheadOf, describeLapse } from "../../../client/pages/room/ahead.js";
import { Wishes } from "../../../client/pages/room/wishes.js";
import { module, stateWith } from "./states.js";

const cards = { ...module, givesWay: (move) => move === "done" };

test("a tap adds or removes a card, and the pass is always last", () => {
  assert.deepEqual(toggled(["7S"], "7H"), ["7S", "7H"]);
  assert.deepEqual(toggled(["7S", "done"], "7S"), ["done"]);
  assert.deepEqual(toggled(["7S"], "done"), ["7S", "done"]);
  assert.deepEqual(toggled(["7S", "done"], "7H"), ["7S", "7H"]);
});

test("a choice on its way is shown as such, less what can no longer be chosen", () => {
  const state = stateWith({ ahead: { options: ["7S", "7H", "done"], chosen: ["7S"] } });
  const { chosen, unconfirmed } = aheadOf(state, [{ type: "choose", moves: ["7H", "9C"] }]);
  assert.deepEqual([chosen, unconfirmed], [["7H"], true]);
  assert.deepEqual(aheadOf(state, [{ type: "resign" }]).chosen, ["7S"]);
});

test("cards that stayed in my hand are named once", () => {
  const state = stateWith({ ahead: { lapsed: { step: 4, moves: ["7S", "7H"] } } });
  assert.match(describeLapse(stateWith({}), state, module), /in your hand: <7S> and <7H>$/);
  assert.equal(describeLapse(state, structuredClone(state), module), null);
});

test("the server is told my wishes once, and only if it has others", () => {
  const asked = [];
  const connection = { waiting: [], ask: (message) => asked.push(message) };
  new Wishes({ state: stateWith({}), module, connection }).tell();
  assert.deepEqual(asked, []);
  const wishes = new Wishes({ state: stateWith({ wishes: { pace: "slow" } }), module, connection });
  wishes.tell();
  wishes.tell();
  assert.deepEqual(asked, [{ type: "prefer", pace: "normal", auto_pass: false }]);
});

test("passing for me is offered when I first have nothing, and not again if I ignore it", () => {
  const room = { module: cards };
  const wishes = new Wishes(room);
  const offered = [["7S", "done"], ["7S"], ["done"], ["done"]].map((legal, step) => {
    room.state = stateWith({ legal, step });
    return wishes.offer() !== null;
  });
  assert.deepEqual(offered, [false, false, true, false]);
});
