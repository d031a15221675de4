import { html } from "../lib/dom.js";
import { download } from "../net/download.js";
import { toastFailure } from "./toast.js";

/**
 * A link to a file on the server, which says why when the file does not come.
 * @param {string} label
 * @param {string} href
 */
export function downloadLink(label, href) {
  const link = html("a", { class: "ui-button", href, download: true }, label);
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (link.hasAttribute("aria-busy")) return;
    link.setAttribute("aria-busy", "true");
    await download(link.href)
      .catch(toastFailure)
      .finally(() => link.removeAttribute("aria-busy"));
  });
  return link;
}
