/** Pages that explain why there is nothing here, and offer a way on. */

import { html } from "../lib/dom.js";
import { ApiError } from "../net/api.js";
import { button } from "./button.js";
import { logo } from "./header.js";
import { say } from "./words.js";

/**
 * @param {string} title
 * @param {string} hint
 * @param {HTMLElement} [way] By default, the way home.
 */
export function deadEnd(title, hint, way) {
  return html(
    "section",
    { class: "ui-dead-end" },
    logo(),
    html("h1", {}, title),
    html("p", {}, hint),
    way ?? html("a", { class: "ui-button primary", href: "/" }, say("toHome")),
  );
}

export function missingPage() {
  return deadEnd(say("noPage"), say("noPageHint"));
}

/** @param {unknown} error */
export function brokenPage(error) {
  const hint = error instanceof ApiError ? error.message : say("brokenHint");
  const retry = button(say("tryAgain"), () => location.reload(), { primary: true });
  return deadEnd(say("broken"), hint, retry);
}
