import { h } from "../../lib/render.js";
import { icon } from "../../ui/icons.js";

/**
 * A button beside a board that shows only a picture. Every press counts, however quick.
 * @param {string} label
 * @param {import("../../ui/icons.js").IconName} picture
 * @param {() => unknown} onclick
 * @param {import("../../lib/render.js").Attributes} [more]
 */
export function tool(label, picture, onclick, more) {
  const attributes = { "aria-label": label, title: label, onclick, ...more };
  return h("button.ui-chip.fixed.table-tool", attributes, icon(picture));
}
