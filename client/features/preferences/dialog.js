/** A switch for each preference. */

import { h } from "../../lib/render.js";
import { openDialog } from "../../ui/dialog.js";
import { say as sayCommon } from "../../ui/words.js";
import { preferences, setPreference } from "./index.js";
import { say } from "./words.js";

const SWITCHES = /** @type {const} */ ([
  "largeText",
  "highContrast",
  "largeIndex",
  "fourColours",
  "sound",
  "remarks",
  "coach",
  "confirmMoves",
  "premoves",
  "autoForced",
]);

/** @typedef {(typeof SWITCHES)[number]} Switch */

export function showPreferences() {
  /** @type {Map<Switch, boolean>} Only these are saved: another tab may change the rest. */
  const changes = new Map();

  /** @param {Switch} name */
  function drawSwitch(name) {
    const id = `preference-${name}`;
    const input = h("input", {
      type: "checkbox",
      role: "switch",
      checked: changes.get(name) ?? preferences[name],
      "aria-labelledby": id,
      "aria-describedby": `${id}-hint`,
      onchange: ({ target }) => changes.set(name, target.checked),
    });
    const hint = h("small", { id: `${id}-hint` }, say(`${name}Hint`));
    return h("label", h("span", { id }, say(name)), hint, input);
  }

  function save() {
    for (const [name, value] of changes) setPreference(name, value);
  }

  openDialog({
    title: say("title"),
    content: () => h("div.preferences", SWITCHES.map(drawSwitch)),
    confirm: { label: sayCommon("save"), act: save },
  });
}
