import { h } from "../lib/render.js";
import { download } from "../net/download.js";
import { oneAtATime } from "./controls.js";

/**
 * A link to a file on the server, which says why when the file does not come.
 * @param {string} label
 * @param {string} href
 */
export function downloadLink(label, href) {
  /** @param {Event & {currentTarget: Element}} event */
  function onclick(event) {
    event.preventDefault();
    return oneAtATime(() => download(href))(event);
  }
  return h("a.ui-button", { href, download: true, onclick }, label);
}
