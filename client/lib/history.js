/** Changing the address. The router hears of every change of page as a `popstate`. */

/** @type {string | null} The address of the page that is showing, once a sheet has covered it. */
let covered = null;

/** @param {string} address A path on this site. */
export function navigate(address) {
  covered = null;
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {string} address Shown in the address bar. The page and my place on it stay. */
export function replaceAddress(address) {
  try {
    history.replaceState(history.state, "", address);
  } catch (error) {
    // Safari refuses after a hundred in quick succession, as when an arrow key is held down.
    if (!(error instanceof DOMException && error.name === "SecurityError")) throw error;
  }
}

/** Give a sheet an entry in the history, so that Back fires `popstate` and stays on the page. */
export function enterSheet() {
  covered = location.href;
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
}

/** Drop that entry, unless Back or a link has left it already. */
export function leaveSheet() {
  if (history.state?.sheet) history.back();
}

/** Whether the latest `popstate` only entered or left a sheet, so that the page stays. */
export function staysOnPage() {
  if (location.href !== covered) covered = null;
  return covered !== null;
}
