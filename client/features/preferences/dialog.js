/** A switch for each preference. */

import { html } from "../../lib/dom.js";
import { openDialog } from "../../ui/dialog.js";
import { PREFERENCES, preferences, setPreference } from "./index.js";
import { say } from "./words.js";

/** @import { Preference } from "./index.js" */

export function showPreferences() {
  /** @type {Map<Preference, boolean>} Only these are saved: another tab may change the rest. */
  const changes = new Map();

  const switches = PREFERENCES.map((name) => {
    const id = `preference-${name}`;
    const input = html("input", {
      type: "checkbox",
      role: "switch",
      checked: preferences[name],
      "aria-labelledby": id,
      "aria-describedby": `${id}-hint`,
    });
    input.addEventListener("change", () => changes.set(name, input.checked));
    const hint = html("small", { id: `${id}-hint` }, say(`${name}Hint`));
    return html("label", {}, html("span", { id }, say(name)), hint, input);
  });

  function save() {
    for (const [name, value] of changes) setPreference(name, value);
  }

  openDialog({
    title: say("title"),
    content: [html("div", { class: "preferences" }, ...switches)],
    confirm: { label: say("save"), act: save },
  });
}
