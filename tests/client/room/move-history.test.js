import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { MoveHistory } from "../../../client/pages/room/move-history.js";

function following() {
  const sent = [];
  const history = new MoveHistory({ send: (message) => sent.push(message) }, ({ dice }) => dice);
  const reach = (ply, dice) =>
    history.follow({
      step: ply,
      ply,
      last: ply ? { seat: 0, move: `m${ply}` } : null,
      view: { dice },
    });
  return { history, sent, reach };
}

test("each move is listed with the roll before it, and only a gap is asked about", () => {
  const { history, sent, reach } = following();
  reach(0, [6, 5]);
  reach(1, [3, 3]);
  reach(1, [3, 3]);
  reach(2, [2, 1]);
  assert.deepEqual(
    history.moves.map(({ dice }) => `${dice}`),
    ["6,5", "3,3"],
  );
  assert.equal(sent.length, 0);
  reach(4, [1, 1]);
  assert.equal(sent.length, 1);
});

test("the tallies are asked for at each move, but only while they are on screen", () => {
  const { history, sent, reach } = following();
  const dialog = new AbortController();
  reach(0, [6, 5]);
  history.watchTallies(dialog.signal);
  history.replace({ step: 0, moves: [], tallies: [{}, {}] });
  reach(0, [6, 5]);
  reach(1, [3, 3]);
  dialog.abort();
  reach(2, [2, 1]);
  assert.equal(sent.length, 2);
});
