/** Finding the page that an address names, in the list of routes that `index.html` carries. */

/**
 * @typedef {object} Route
 * @property {string} page Its folder in `pages/`.
 * @property {string[]} paths In each, `{name}` stands for one segment. The menu links to the first.
 * @property {Parameters<typeof import("../ui/words.js").say>[0]} [menu]
 */

/**
 * @param {Route[]} routes
 * @param {string} pathname
 */
export function matchRoute(routes, pathname) {
  for (const { page, paths } of routes) {
    for (const path of paths) {
      const match = pathname.match(`^${path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}/?$`);
      if (match) return { page, params: { ...match.groups } };
    }
  }
  return null;
}
