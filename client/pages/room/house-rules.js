/** A table's house rules: before a guest sits down, and at any time after. */

import { describeOtherTerms } from "../../features/table/terms.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { button, linkButton } from "../../ui/controls.js";

/** @import { Room } from "./index.js" */

export const say = catalogue({
  title: { en: "The rules at this table", ru: "Правила этого стола" },
  sit: { en: "Sit down", ru: "Играть" },
  watch: { en: "Just watch", ru: "Смотреть" },
});

/** @param {Pick<Room, "game" | "state">} room */
function listOf({ game, state }) {
  const rows = game.variants
    .filter(({ name }) => state.variants.includes(name))
    .map(({ title, sentence }) => h("div", h("dt", title), h("dd", sentence)));
  return h("dl.house-rules", rows);
}

/** @param {Room} room */
export function showHouseRules(room) {
  const hint = describeOtherTerms(room.state);
  room.openDialog({ title: say("title"), hint, content: listOf(room) });
}

/**
 * @param {Pick<Room, "game" | "state">} room
 * @param {() => void} sit
 */
export function beforeSitting({ game, state }, sit) {
  return h(
    "section.house-rules-first.ui-panel",
    h("p.waiting-game", `${game.title} · ${describeOtherTerms(state)}`),
    h("h1", say("title")),
    listOf({ game, state }),
    h(
      "div.ui-buttons",
      linkButton(say("watch"), "?watch"),
      button(say("sit"), sit, { primary: true }),
    ),
  );
}
