import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { WakeLock } from "../../../client/pages/room/wake-lock.js";
import { stateWith } from "./states.js";

function atTable(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const locks = new Set();
  navigator.wakeLock = {
    async request() {
      const lock = { release: () => locks.delete(lock) };
      locks.add(lock);
      return lock;
    },
  };
  const page = new AbortController();
  t.after(() => page.abort());
  const held = () => new Promise(setImmediate).then(() => locks.size);
  return { page, held, wake: new WakeLock(page.signal) };
}

function hide(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}

test("one lock is held through a game, and again when its tab comes back", async (t) => {
  const { held, wake } = atTable(t);
  for (const step of [0, 1]) wake.follow(stateWith({ step }));
  assert.equal(await held(), 1);
  hide(true);
  assert.equal(await held(), 0);
  hide(false);
  assert.equal(await held(), 1);
  wake.follow(stateWith({ status: "over" }));
  hide(false);
  assert.equal(await held(), 0);
});

test("the screen may sleep across days, in an idle game and once the room is left", async (t) => {
  const { page, held, wake } = atTable(t);
  wake.follow(stateWith({ clock: { kind: "days" } }));
  assert.equal(await held(), 0);
  wake.follow(stateWith());
  t.mock.timers.tick(10 * 60_000);
  assert.equal(await held(), 0);
  wake.follow(stateWith({ step: 1 }));
  assert.equal(await held(), 1);
  page.abort();
  assert.equal(await held(), 0);
});
