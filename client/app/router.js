/** Showing the page that the address names. A page's code is fetched when it is first needed. */

import { fill, html, loadModule } from "../lib/dom.js";
import { Place } from "../lib/place.js";
import { ApiError } from "../net/api.js";
import { button } from "../ui/button.js";
import { deadEnd, missingPage } from "../ui/dead-end.js";
import { say } from "../ui/words.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} element The page's own empty element, already in the document.
 * @property {Record<string, string>} params The route's named groups, as they stand in the address.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted on leaving: everything the page started must stop.
 * @property {Place["keep"]} keep Gives the page's state that outlives Back and a reload.
 */

/**
 * @typedef {object} Route
 * @property {RegExp} path
 * @property {() => Promise<{default: (visit: Visit) => Promise<void>}>} load A page settles once
 *   it is drawn, and is then scrolled to where it was left.
 */

/** @type {string | null} The address of the page that is showing, once a sheet has covered it. */
let covered = null;

/** Give a sheet an entry in the history, so that Back fires `popstate` and stays on the page. */
export function enterSheet() {
  covered = location.href;
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
}

/** Drop that entry, unless Back or a link has left it already. */
export function leaveSheet() {
  if (history.state?.sheet) history.back();
}

/** @param {string} address A path on this site. */
export function navigate(address) {
  covered = null;
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * @param {HTMLElement} outlet
 * @param {Route[]} routes
 */
export function startRouter(outlet, routes) {
  let stay = new AbortController();
  let savePlace = () => {};

  async function show() {
    if (location.href === covered) return;
    covered = null;
    savePlace();
    stay.abort();
    stay = new AbortController();
    const { signal } = stay;
    const { pathname, search } = location;
    const place = new Place();
    let drawn = false;
    savePlace = () => {
      if (drawn) place.scroll = scrollY;
      place.save();
    };
    const element = html("main", { tabindex: -1 });
    fill(outlet, element);
    scrollTo(0, 0);
    element.focus({ preventScroll: true });

    const route = routes.find(({ path }) => path.test(pathname));
    if (!route) return void fill(element, missingPage());
    try {
      const page = await loadModule(route.load());
      const params = route.path.exec(pathname)?.groups ?? {};
      if (signal.aborted) return;
      const query = new URLSearchParams(search);
      await page.default({ element, params, query, signal, keep: place.keep.bind(place) });
      if (signal.aborted) return;
      drawn = true;
      if (place.scroll > 0) scrollTo({ top: place.scroll, behavior: "instant" });
    } catch (error) {
      if (signal.aborted) return;
      const explained = error instanceof ApiError;
      // Without a connection, a reload would leave only the browser's own error page.
      const retry = explained ? show : () => location.reload();
      const way = button(say("tryAgain"), retry, { primary: true });
      stay.abort();
      fill(element, deadEnd(say("broken"), explained ? error.message : say("brokenHint"), way));
      if (!explained) reportError(error);
    }
  }

  history.scrollRestoration = "manual";
  addEventListener("popstate", show);
  addEventListener("pagehide", () => savePlace());
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", () => savePlace());
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const elsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || link.target || link.origin !== location.origin) return;
    if (!routes.some(({ path }) => path.test(link.pathname))) return;
    event.preventDefault();
    navigate(link.pathname + link.search);
  });
  show();
}
