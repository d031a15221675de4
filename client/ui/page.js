/** The shell around every page: its title, its styles, its guest, and putting its view on screen. */

import { mount } from "../lib/render.js";
import { guestEvents, lookUpGuest, signedOut } from "../net/guest.js";
import { loadStyles } from "../net/loading.js";
import { site } from "../net/site.js";
import { signedOutPage } from "./signed-out.js";
import { say } from "./words.js";

/** @import { Content } from "../lib/render.js" */

/**
 * @typedef {object} Visit
 * @property {HTMLElement} element The page's own empty element, already in the document.
 * @property {Record<string, string>} params What the address has for each `{name}` in the route.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted on leaving: everything the page started must stop.
 * @property {import("../lib/place.js").Place["keep"]} keep The state that outlives Back and a reload.
 * @property {() => void} redraw For a change of state that no listener in the markup has made.
 */

/**
 * What a page's `index.js` exports.
 * @typedef {object} Page
 * @property {(visit: Visit) => Promise<Content | (() => Content)>} default Fetches what the page
 *   needs, and gives its markup, or a function from its state to its markup.
 * @property {string} [title] Where it depends on what is fetched, the page calls `setTitle`.
 * @property {URL[]} [styles] Fetched meanwhile. Nothing is drawn until they have come.
 * @property {boolean} [personal] The guest is looked up first, and one who is signed out is told so.
 */

/** @type {string[]} */
let titleParts = [];
let titleCount = 0;

/** @param {...string} parts What the tab is called, ahead of the site's own name. */
export function setTitle(...parts) {
  titleParts = parts;
  const title = [...parts, site.name || say("dvorik")].filter(Boolean).join(" · ");
  document.title = titleCount ? `(${titleCount}) ${title}` : title;
}

/** @param {number} count Shown ahead of every page's title, unless it is 0. */
export function setTitleCount(count) {
  titleCount = count;
  setTitle(...titleParts);
}

/**
 * @param {Page} page
 * @param {Omit<Visit, "redraw">} visit
 */
export async function showPage({ default: open, title = "", styles = [], personal }, visit) {
  const { element, signal } = visit;
  let redraw = () => {};
  async function prepare() {
    if (personal) await lookUpGuest();
    return open({ ...visit, redraw: () => redraw() });
  }
  setTitle(title);
  const [view] = await Promise.all([prepare(), ...styles.map(loadStyles)]);
  const shown = typeof view === "function" ? view : () => view;
  /** It stays so after a fresh start, since what the page has fetched was the old guest's. */
  let lost = false;
  function guarded() {
    lost ||= Boolean(personal) && signedOut;
    return lost ? signedOutPage() : shown();
  }
  redraw = mount(element, guarded, signal);
  guestEvents.addEventListener("change", redraw, { signal });
}
