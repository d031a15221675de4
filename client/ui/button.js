import { html } from "../lib/dom.js";
import { icon } from "./icons.js";
import { toastFailure } from "./toast.js";

/** @import { IconName } from "./icons.js" */

/**
 * While `act` is under way further presses are ignored, and if it fails the person is told why.
 * @param {string} label
 * @param {() => unknown} act
 * @param {{primary?: boolean, icon?: IconName}} [look]
 */
export function button(label, act, look = {}) {
  const element = html(
    "button",
    { type: "button", class: look.primary ? "ui-button primary" : "ui-button" },
    look.icon && icon(look.icon),
    html("span", {}, label),
  );
  element.addEventListener("click", async () => {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await act();
    } catch (error) {
      toastFailure(error);
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return element;
}
