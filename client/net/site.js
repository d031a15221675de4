/** What the server has said of itself, in the page's head. */

/** @type {import("./protocol.js").Site} */
export const site = JSON.parse(
  document.querySelector('meta[name="site"]')?.getAttribute("content") ?? "{}",
);
