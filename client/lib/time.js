/** Waiting and repeating, for no longer than a page is open. */

/**
 * @param {number} ms
 * @param {AbortSignal} [signal] Ends the pause early.
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const end = () => {
      signal?.removeEventListener("abort", end);
      resolve();
    };
    signal?.addEventListener("abort", end);
    setTimeout(end, signal?.aborted ? 0 : ms);
  });
}

/**
 * Run a task now, and again `ms` after each run ends. Runs never overlap.
 * @param {() => unknown} task
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export async function repeat(task, ms, signal) {
  while (!signal.aborted) {
    await task();
    await pause(ms, signal);
  }
}

/**
 * @param {number} ms
 * @returns {string} Such as "1:05", rounded up so that "0:00" means that time is out.
 */
export function minutesAndSeconds(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
