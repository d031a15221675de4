/** Showing the page that the address names. A page's code is fetched when it is first needed. */

import { loadGames } from "../games/registry.js";
import { html } from "../lib/dom.js";
import { navigate, staysOnPage } from "../lib/history.js";
import { Place } from "../lib/place.js";
import { mount } from "../lib/render.js";
import { ApiError } from "../net/api.js";
import { guest, lookUpGuest } from "../net/guest.js";
import { loadModule } from "../net/loading.js";
import { site } from "../net/site.js";
import { brokenPage, missingPage } from "../ui/dead-end.js";
import { showPage } from "../ui/page.js";
import { matchRoute } from "./routes.js";

/**
 * @param {HTMLElement} outlet
 * @param {import("./routes.js").Route[]} routes
 */
export function startRouter(outlet, routes) {
  let stay = new AbortController();
  let savePlace = () => {};

  async function show() {
    if (staysOnPage()) return;
    savePlace();
    stay.abort();
    stay = new AbortController();
    const { signal } = stay;
    const place = new Place();
    let drawn = false;
    savePlace = () => {
      if (drawn) place.scroll = scrollY;
      place.save();
    };
    const element = html("main", { tabindex: -1 });
    outlet.replaceChildren(element);
    scrollTo(0, 0);
    element.focus({ preventScroll: true });

    const route = matchRoute(routes, location.pathname);
    if (!route) return void mount(element, missingPage);
    try {
      const isShut = site.invitation_only && !routes.find(({ page }) => page === route.page)?.open;
      const name = isShut && !(guest ?? (await lookUpGuest())) ? "gate" : route.page;
      const importing = loadModule(import(`../pages/${name}/index.js`));
      const [page] = await Promise.all([importing, loadGames()]);
      if (signal.aborted) return;
      const [query, keep] = [new URLSearchParams(location.search), place.keep.bind(place)];
      await showPage(page, { element, params: route.params, query, signal, keep });
      if (signal.aborted) return;
      drawn = true;
      if (place.scroll > 0) scrollTo({ top: place.scroll, behavior: "instant" });
    } catch (error) {
      if (signal.aborted) return;
      stay.abort();
      element.replaceChildren();
      // Without a connection, a reload would leave only the browser's own error page.
      mount(element, () => brokenPage(error, error instanceof ApiError ? show : undefined));
      if (!(error instanceof ApiError)) reportError(error);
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
    if (!matchRoute(routes, link.pathname)) return;
    event.preventDefault();
    navigate(link.pathname + link.search);
  });
  show();
}
