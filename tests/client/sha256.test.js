import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { hmac, sha256 } from "../../client/features/fair/sha256.js";

test("SHA-256 and HMAC agree with Node's, at every length around two blocks", () => {
  for (const length of [...Array(131).keys(), 1000]) {
    const bytes = createHash("shake256", { outputLength: length }).update(`${length}`).digest();
    const reversed = bytes.toReversed();
    assert.deepEqual([...sha256(bytes)], [...createHash("sha256").update(bytes).digest()]);
    assert.deepEqual(
      [...hmac(bytes, reversed)],
      [...createHmac("sha256", bytes).update(reversed).digest()],
    );
  }
});
