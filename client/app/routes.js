/** Finding the page that an address names, in the list of routes that `index.html` carries. */

/**
 * @typedef {object} Route
 * @property {string} page Its folder in `pages/`.
 * @property {string[]} paths In each, `{name}` stands for one segment. The menu links to the first.
 * @property {Parameters<typeof import("../ui/words.js").say>[0]} [menu]
 * @property {boolean} [minor] It stays behind the menu's button, however wide the screen.
 * @property {boolean} [open] It needs no invitation, on a server that asks for one.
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
