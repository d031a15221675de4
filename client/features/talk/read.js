/** How far a room's messages have been read on this device. */

import { onDevice } from "../../lib/storage.js";

const storageKey = (/** @type {string} */ code) => `dvorik.read-to.${code}`;

/** @type {(code: string) => number} The `n` of the last one read, or -1. */
export const lastRead = (code) => Number(onDevice.get(storageKey(code)) ?? -1);

/** @type {(code: string, n: number) => void} */
export function noteRead(code, n) {
  onDevice.set(storageKey(code), `${n}`);
}
