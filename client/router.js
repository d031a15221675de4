/** Showing the page that the address names. A page's code is fetched when it is first needed. */

import { fill, html } from "./lib/dom.js";
import { brokenPage, missingPage } from "./ui/dead-end.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} element The page's own empty element, already in the document.
 * @property {Record<string, string>} params The route's named groups, as they stand in the address.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted on leaving: everything the page started must stop.
 */

/**
 * @typedef {object} Route
 * @property {RegExp} path
 * @property {() => Promise<{default: (visit: Visit) => Promise<void>}>} load
 */

/** @type {string | null} The address of the page that is showing, once a sheet has covered it. */
let covered = null;

/** Give a sheet an entry in the history, so that Back fires `popstate` and stays on the page. */
export function enterSheet() {
  covered = location.href;
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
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

  async function show() {
    if (location.href === covered) return;
    covered = null;
    stay.abort();
    stay = new AbortController();
    const { signal } = stay;
    const { pathname, search } = location;
    const element = html("main", { tabindex: -1 });
    fill(outlet, element);
    scrollTo(0, 0);
    element.focus({ preventScroll: true });

    const route = routes.find(({ path }) => path.test(pathname));
    if (!route) return void fill(element, missingPage());
    try {
      const page = await route.load();
      const params = route.path.exec(pathname)?.groups ?? {};
      if (signal.aborted) return;
      await page.default({ element, params, query: new URLSearchParams(search), signal });
    } catch (error) {
      if (signal.aborted) return;
      fill(element, brokenPage(error));
      reportError(error);
    }
  }

  addEventListener("popstate", show);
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
