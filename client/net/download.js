/** Saving a file from the server. A plain link would show nothing when it is refused or offline. */

import { html } from "../lib/dom.js";
import { fetchAccepted, unreachable } from "./api.js";

const TIMEOUT_MS = 120_000;
/** Safari reads the file only after the person has agreed to save it. */
const KEPT_MS = 60_000;

/**
 * Save a file under the name that the server gives it, or throw an `ApiError` that says why not.
 * @param {string} address
 */
export async function download(address) {
  const response = await fetchAccepted(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  html("a", { href, download: name ?? true }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
