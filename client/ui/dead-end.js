/** Pages that explain why there is nothing here, and offer a way on. */

import { h } from "../lib/render.js";
import { ApiError } from "../net/api.js";
import { button, linkButton } from "./controls.js";
import { logo } from "./icons.js";
import { say } from "./words.js";

/**
 * @param {string} title
 * @param {string} hint
 * @param {import("../lib/render.js").Content} [way] By default, the way home.
 */
export function deadEnd(title, hint, way = linkButton(say("toHome"), "/", { primary: true })) {
  return h("section.ui-dead-end", logo(), h("h1", title), h("p", hint), way);
}

export function missingPage() {
  return deadEnd(say("noPage"), say("noPageHint"));
}

/** @type {(error: unknown, retry?: () => unknown) => ReturnType<typeof deadEnd>} */
export function brokenPage(error, retry = () => location.reload()) {
  const hint = error instanceof ApiError ? error.message : say("brokenHint");
  return deadEnd(say("broken"), hint, button(say("tryAgain"), retry, { primary: true }));
}
