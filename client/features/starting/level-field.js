/** Choosing how well the computer plays: at my own level, or at one of the four named ones. */

import { h } from "../../lib/render.js";
import { choice, toggle } from "../../ui/controls.js";
import { say } from "../table/words.js";
import { LEVELS } from "./start.js";

/** @import { LevelName } from "../../net/protocol.js" */

/** @type {(level: LevelName, choose: (level: LevelName) => unknown) => import("../../lib/render.js").Content} */
export function levelField(level, choose) {
  const checked = level === "adaptive";
  const state = { id: "adaptive", label: say("adaptive"), hint: say("adaptiveHint"), checked };
  /** @type {{value: LevelName, label: string}[]} */
  const named = LEVELS.map((value) => ({ value, label: say(value) }));
  return h(
    "div.ui-list",
    toggle(state, (input) => choose(input.checked ? "adaptive" : "medium")),
    choice(say("fixedLevel"), named, level, choose),
  );
}
