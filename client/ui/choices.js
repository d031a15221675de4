/** Dialogs that ask before something is done, and that offer several things to do. */

import { h } from "../lib/render.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";

/** @typedef {[label: string, act: () => unknown]} Action */

/** @type {(title: string, hint: string, action: Action) => void} */
export function confirmFirst(title, hint, [label, act]) {
  openDialog({ title, hint, confirm: { label, act } });
}

/**
 * It closes first, so that a dialog which an action opens hands the focus back to the page.
 * @param {string} title
 * @param {(Action | false | null | undefined)[]} actions
 */
export function offerActions(title, actions) {
  const buttons = actions.map(
    (action) =>
      action &&
      button(action[0], () => {
        dialog.close();
        return action[1]();
      }),
  );
  const dialog = openDialog({ title, content: h("div.ui-list", buttons) });
}
