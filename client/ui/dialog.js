/** Modal dialogs. Escape, its button, a tap outside and leaving the page all close one. */

import { html } from "../lib/dom.js";
import { h, mount } from "../lib/render.js";
import { explainFailure } from "../net/api.js";
import { button } from "./controls.js";
import { say } from "./words.js";

/** @import { Content } from "../lib/render.js" */

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {string} [hint] A quiet line under the title.
 * @property {Content | (() => Content)} [content]
 * @property {{label: string, act: () => unknown}} [confirm] The dialog closes when `act` succeeds,
 *   and shows the server's reason when it is refused.
 * @property {boolean} [cancels] Whether closing it calls something off, as it does with `confirm`.
 */

/** @param {DialogOptions} options */
export function openDialog({ title, hint, content, confirm, cancels = Boolean(confirm) }) {
  const life = new AbortController();
  let [busy, problem] = [false, ""];

  function close() {
    dialog.close();
    dialog.remove();
    life.abort();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!confirm || busy) return;
    busy = true;
    try {
      await confirm.act();
      close();
    } catch (error) {
      problem = explainFailure(error);
    } finally {
      busy = false;
    }
  }

  const view = () =>
    h(
      "form",
      { onsubmit },
      h("h2", title),
      hint && h("p.ui-hint", hint),
      typeof content === "function" ? content() : content,
      h("p.ui-problem", { role: "alert" }, problem),
      h(
        "div.ui-buttons",
        button(say(cancels ? "cancel" : "close"), close),
        confirm && h("button.ui-button.primary", { "aria-busy": busy && "true" }, confirm.label),
      ),
    );
  const dialog = html("dialog", { class: "ui-dialog", "aria-label": title, onclose: close });
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && close());
  addEventListener("popstate", close, { signal: life.signal });
  const redraw = mount(document.body.appendChild(dialog), view, life.signal);
  dialog.showModal();
  return { close, closed: life.signal, redraw };
}
