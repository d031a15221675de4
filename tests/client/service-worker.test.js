import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const source = readFileSync(new URL("../../client/service-worker.js", import.meta.url), "utf8");

/** Gives the worker one event, with these tabs open, and returns what it did. */
async function deeds(handler, event, paths = []) {
  const done = [];
  const note = (what) => async (detail) => done.push(`${what} ${detail}`);
  const tabs = paths.map((path) => ({
    url: `https://a.example${path}`,
    focus: () => note("focus")(path),
  }));
  const self = {
    registration: { showNotification: note("show") },
    navigator: { setAppBadge: note("badge") },
    clients: { matchAll: async () => tabs, openWindow: note("open") },
  };
  runInNewContext(source, { self, URL });
  await new Promise((waitUntil) => self[handler]({ ...event, waitUntil }));
  return done;
}

test("a push is shown, and sets the badge", async () => {
  const data = { json: () => ({ title: "Durak", badge: 2 }) };
  assert.deepEqual(await deeds("onpush", { data }), ["show Durak", "badge 2"]);
});

test("a tap goes to the game's own tab, and leaves any other game alone", async () => {
  const tap = (paths) =>
    deeds("onnotificationclick", { notification: { data: "/r/ABCD", close() {} } }, paths);
  assert.deepEqual(await tap(["/r/WXYZ", "/r/ABCD?lang=ru"]), ["focus /r/ABCD?lang=ru"]);
  assert.deepEqual(await tap(["/r/WXYZ"]), ["open /r/ABCD"]);
});
