/** My studies, and the ways to begin one. */

import { newStudy } from "../../features/studies/new-study.js";
import { games } from "../../games/registry.js";
import { catalogue, language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { guest } from "../../net/guest.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { rows, SECTION_STYLES, section, top } from "../../ui/sections.js";

const say = catalogue({
  title: { en: "Studies", ru: "Тетради" },
  pitch: {
    en: "Keep games and positions with your variations and notes, share them, and teach from them live.",
    ru: "Храните партии и позиции с вариантами и примечаниями, делитесь ими и ведите по ним занятия.",
  },
  create: { en: "New study", ru: "Новая тетрадь" },
  fromFile: { en: "From a file", ru: "Из файла" },
  mine: { en: "My studies", ru: "Мои тетради" },
  none: { en: "None yet.", ru: "Пока ни одной." },
  about: { en: "Chapters: {count} · {date}", ru: "Глав: {count} · {date}" },
  shared: { en: "shared with me", ru: "общая" },
  boards: { en: "Analysis boards", ru: "Доски для анализа" },
});
const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

export const title = say("title");
export const styles = [SECTION_STYLES];
export const personal = true;

/** @type {(href: string, name: string, about?: string) => import("../../lib/render.js").Content} */
function row(href, name, about) {
  const words = h("div", h("b", h("bdi", name)), about && h("small", about));
  return h("li", h("a.ui-row", { href }, words, icon("forward")));
}

export default async function openStudies() {
  /** @type {{studies: import("../../net/protocol.js").StudyEntry[]}} */
  const { studies } = guest ? await request("GET", "me/studies") : { studies: [] };
  const items = studies.map(({ code, name, chapters, changed, is_own }) => {
    const about = say("about", { count: chapters, date: dates.format(changed) });
    return row(`/s/${code}`, name, is_own ? about : `${about} · ${say("shared")}`);
  });
  const boards = games
    .filter(({ analysable }) => analysable)
    .map((game) => row(`/analysis?game=${game.name}`, game.title));
  const create = button(say("create"), () => newStudy(), { icon: "plus", primary: true });
  return h(
    "div.ui-page",
    top(title, say("pitch"), create, linkButton(say("fromFile"), "/import")),
    h(
      "div.ui-columns",
      section(say("mine"), null, rows(items, say("none"))),
      section(say("boards"), null, rows(boards)),
    ),
  );
}
