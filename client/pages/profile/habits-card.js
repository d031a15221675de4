/** What I most often get wrong in one game, whether that is changing, and where it is taught. */

import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { linkButton } from "../../ui/controls.js";

/** @import { Practice } from "../../features/exercise/practice.js" */
/** @import { Game } from "../../games/registry.js" */

const say = catalogue({
  title: { en: "{game}: what I get wrong", ru: "{game}: мои слабые места" },
  count: { en: "Times: {count}.", ru: "Случаев: {count}." },
  better: { en: "Rarer lately.", ru: "В последнее время реже." },
  same: { en: "About as often as before.", ru: "Примерно так же часто, как раньше." },
  worse: { en: "More often lately.", ru: "В последнее время чаще." },
  unknown: {
    en: "Too few games to see a change.",
    ru: "Партий пока мало, чтобы судить о переменах.",
  },
  lesson: { en: "The lesson", ru: "Урок" },
  hint: {
    en: "From your latest reviewed games: {count}.",
    ru: "По вашим последним разобранным партиям: {count}.",
  },
  putRight: { en: "Put my mistakes right: {count}", ru: "Исправить ошибки: {count}" },
});

/** @type {(game: Game, practice?: Practice) => import("../../lib/render.js").Content} */
export function habitsCard({ name, title }, practice) {
  if (!practice?.weaknesses.length) return null;
  const items = practice.weaknesses.map(({ habit, errors, trend }) =>
    h(
      "li",
      h(
        "div",
        h("b", habit.title),
        h("p.ui-hint", say("count", { count: errors }), " ", say(trend ?? "unknown")),
      ),
      linkButton(say("lesson"), `/learn/${name}/${habit.lesson}?open`),
    ),
  );
  const count = practice.due.length;
  return h(
    "section.profile-part.ui-panel",
    h("h2", say("title", { game: title })),
    h("ul.profile-habits", items),
    h("p.ui-hint", say("hint", { count: practice.reviewed })),
    count > 0 && linkButton(say("putRight", { count }), `/mistakes/${name}`),
  );
}
