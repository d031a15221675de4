/** A game's manual set as chapters, for its page and for the drawer. */

import { loadReference } from "../../games/registry.js";
import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { loadStyles } from "../../net/loading.js";
import { figure } from "./figure.js";
import { commonQuestions, say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Content } from "../../lib/render.js" */
/** @import { Manual, Note, Reference, Text, Topic } from "./contract.js" */

/** @typedef {"rules" | "rulings" | "variants" | "strategy" | "mistakes" | "glossary" | "questions"} Chapter */

/** @type {Chapter[]} */
export const CHAPTERS = [
  "rules",
  "rulings",
  "variants",
  "strategy",
  "mistakes",
  "glossary",
  "questions",
];

/**
 * A game's reference, once the styles that its chapters need have arrived too.
 * @param {Game} game
 */
export async function loadChapters(game) {
  const styles = loadStyles(new URL("./reference.css", import.meta.url));
  const [reference] = await Promise.all([loadReference(game), styles]);
  return reference;
}

/**
 * @param {Reference<unknown>} reference
 * @param {Chapter} name
 */
export function chapter(reference, name) {
  return h(
    "section.reference-chapter",
    { "data-chapter": name },
    h("h2", { tabindex: -1 }, say(name)),
    contents(reference, name),
  );
}

/** @type {(reference: Reference<unknown>, name: Chapter) => Content} */
function contents(reference, name) {
  const { manual } = reference;
  switch (name) {
    case "rulings":
      return [h("p.reference-lead", say("rulingsLead")), notes(manual.rulings)];
    case "variants":
      return [h("p.reference-lead", say("variantsLead")), notes(manual.variants)];
    case "mistakes":
      return notes(manual.mistakes);
    case "glossary":
      return glossary(manual.glossary);
    case "questions":
      return [...manual.questions, ...commonQuestions].map((each) => topic(reference, each));
    default:
      return manual[name].map((each) => topic(reference, each));
  }
}

/** @param {Text} text */
function withTerms(text) {
  return text[language].split("*").map((part, index) => (index % 2 ? h("dfn", part) : part));
}

/** @type {(reference: Reference<unknown>, topic: Topic<unknown>) => Content} */
function topic(reference, { title, text, figures }) {
  return h(
    "section.reference-topic",
    h("h3", title[language]),
    text.map((paragraph) => h("p", withTerms(paragraph))),
    figures &&
      h(
        "div.reference-figures",
        figures.map((it) => figure(reference, it)),
      ),
  );
}

/** @param {Note[]} listed */
function notes(listed) {
  const rows = listed.map(({ title, text }) =>
    h("div", h("dt", title[language]), h("dd", withTerms(text))),
  );
  return h("dl.reference-list", rows);
}

/** @param {Manual<unknown>["glossary"]} words */
function glossary(words) {
  const rows = words.map(({ word, meaning }) =>
    h(
      "div",
      h("dt", h("span", { lang: "ru" }, word.ru), " ", h("i", { lang: "en" }, word.en)),
      h("dd", meaning[language]),
    ),
  );
  return h("dl.reference-list", rows);
}
