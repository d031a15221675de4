import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isInMessenger } from "../../client/features/this-is-me/browsers.js";
import { keyIn, linkPath } from "../../client/features/this-is-me/links.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15";

test("a messenger's browser is told from a real one", () => {
  assert.ok(isInMessenger(`${IPHONE} Mobile/15E148`));
  assert.ok(isInMessenger("Mozilla/5.0 (Linux; Android 13; wv) Chrome/120.0 Mobile Safari/537.36"));
  assert.ok(!isInMessenger(`${IPHONE} Version/17.4 Mobile/15E148 Safari/604.1`));
  assert.ok(!isInMessenger("Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0 Mobile Safari/537.36"));
});

test("a pasted link's key is found whole or not at all, and stays after the #", () => {
  const key = `0123456789abcdef.${"x-_".repeat(14)}y`;
  assert.equal(keyIn(` https://example.org/link#${key}\n`), key);
  assert.equal(keyIn(key.slice(0, -1)), undefined);
  assert.equal(linkPath(key, "K7MQ2X"), `/link?room=K7MQ2X#${key}`);
});
