/** The site's sections: the main ones in a row where there is room, and the rest behind a button. */

import { h } from "../lib/render.js";
import { loadStyles } from "../net/loading.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

const sectionOf = (/** @type {string} */ path) => path.split("/")[1];

/**
 * @param {{href: string, label: string, minor?: boolean}[]} sections
 * @param {() => void} redraw
 * @returns The menu's view.
 */
export function navigation(sections, redraw) {
  let [styled, open] = [false, false];

  function close() {
    open = false;
    redraw();
  }

  /** @param {HTMLElement} opener */
  function listen(opener) {
    addEventListener("popstate", close);
    addEventListener("pointerdown", ({ target }) => {
      if (open && !opener.parentNode?.contains(/** @type {Node} */ (target))) close();
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !open) return;
      close();
      opener.focus();
    });
  }

  loadStyles(new URL("./navigation.css", import.meta.url)).then(() => {
    styled = true;
    redraw();
  });

  return () => {
    /** @param {(typeof sections)[number]} section */
    const link = ({ href, label, minor }) => {
      const current = sectionOf(href) === sectionOf(location.pathname);
      return h("a", { href, class: !minor && "major", "aria-current": current && "page" }, label);
    };
    const opener = {
      "aria-controls": "ui-sections",
      "aria-label": say("sections"),
      "aria-expanded": `${open}`,
      onclick: () => (open = !open),
      whenDrawn: listen,
    };
    return h(
      "nav.ui-navigation",
      { hidden: !styled },
      h("div.ui-major", sections.filter(({ minor }) => !minor).map(link)),
      h("button.ui-chip.fixed", opener, icon("menu")),
      h("div", { id: "ui-sections" }, sections.map(link)),
    );
  };
}
