/** Modal dialogs. Escape, its button, a tap outside and leaving the page all close one. */

import { html } from "../lib/dom.js";
import { ApiError } from "../net/api.js";
import { button } from "./button.js";
import { say } from "./words.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {Child[]} content
 * @property {{label: string, act: () => unknown}} [confirm] The dialog closes when `act` succeeds,
 *   and shows the server's reason when it is refused.
 * @property {boolean} [cancels] Whether closing it calls something off, as it does with `confirm`.
 */

/**
 * @param {DialogOptions} options
 * @returns {{close: () => void, closed: AbortSignal}}
 */
export function openDialog({ title, content, confirm, cancels = Boolean(confirm) }) {
  const life = new AbortController();
  const problem = html("p", { class: "ui-problem", role: "alert" });
  const submit = confirm && html("button", { class: "ui-button primary" }, confirm.label);

  function close() {
    dialog.close();
    dialog.remove();
    life.abort();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!submit || submit.hasAttribute("aria-busy")) return;
    submit.setAttribute("aria-busy", "true");
    try {
      await confirm.act();
      close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problem.textContent = error.message;
    } finally {
      submit.removeAttribute("aria-busy");
    }
  }

  const dismiss = button(say(cancels ? "cancel" : "close"), close);
  const buttons = html("div", { class: "ui-buttons" }, dismiss, submit);
  const form = html("form", { onsubmit }, html("h2", {}, title), ...content, problem, buttons);
  const dialog = html("dialog", { class: "ui-dialog", "aria-label": title, onclose: close }, form);
  dialog.addEventListener("mousedown", (event) => {
    if (event.target === dialog) close();
  });
  addEventListener("popstate", close, { signal: life.signal });
  document.body.append(dialog);
  dialog.showModal();
  return { close, closed: life.signal };
}
