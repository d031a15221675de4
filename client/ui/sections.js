/** For pages that are a heading with its actions, and a column of sections. */

import { h } from "../lib/render.js";

/** @import { Content } from "../lib/render.js" */

export const SECTION_STYLES = new URL("./sections.css", import.meta.url);

/** @type {(title: string, about: Content, ...actions: Content[]) => Content} */
export function top(title, about, ...actions) {
  const words = h("div", h("h1", h("bdi", title)), about && h("p", about));
  return h("div.ui-top", words, h("div.ui-actions", actions));
}

/** @type {(title: string, actions: Content, ...content: Content[]) => Content} */
export function section(title, actions, ...content) {
  const header = h("header", h("h2", title), h("div.ui-actions", actions));
  return h("section.ui-section", { key: title, "aria-label": title }, header, content);
}

/** @type {(items: Content[], otherwise?: string) => Content} */
export function rows(items, otherwise) {
  return items.length > 0 ? h("ul.ui-rows.ui-panel", items) : otherwise && h("p", otherwise);
}

/**
 * A table that scrolls sideways by itself where it is too wide.
 * @type {(label: string, headings: Content, body: Content) => Content}
 */
export function table(label, headings, body) {
  return h(
    "div.ui-scroller.ui-panel",
    { role: "group", "aria-label": label, tabindex: 0 },
    h("table.ui-table", h("thead", h("tr", headings)), h("tbody", body)),
  );
}
