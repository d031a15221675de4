/** A game's manual set as chapters, for its page and for the drawer. */

import { loadReference } from "../../games/registry.js";
import { html } from "../../lib/dom.js";
import { language } from "../../lib/language.js";
import { loadStyles } from "../../net/loading.js";
import { figure } from "./figure.js";
import { commonQuestions, say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Manual, Note, Reference, Text, Topic } from "./contract.js" */

/** @typedef {"rules" | "rulings" | "strategy" | "mistakes" | "glossary" | "questions"} Chapter */

/** @type {Chapter[]} */
export const CHAPTERS = ["rules", "rulings", "strategy", "mistakes", "glossary", "questions"];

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
  return html(
    "section",
    { class: "reference-chapter", "data-chapter": name },
    html("h2", { tabindex: -1 }, say(name)),
    ...contents(reference, name),
  );
}

/** @type {(reference: Reference<unknown>, name: Chapter) => HTMLElement[]} */
function contents(reference, name) {
  const { manual } = reference;
  switch (name) {
    case "rulings":
      return [html("p", { class: "reference-lead" }, say("rulingsLead")), notes(manual.rulings)];
    case "mistakes":
      return [notes(manual.mistakes)];
    case "glossary":
      return [glossary(manual.glossary)];
    case "questions":
      return [...manual.questions, ...commonQuestions].map((each) => topic(reference, each));
    default:
      return manual[name].map((each) => topic(reference, each));
  }
}

/** @param {Text} text */
function withTerms(text) {
  return text[language].split("*").map((part, index) => (index % 2 ? html("dfn", {}, part) : part));
}

/** @type {(reference: Reference<unknown>, topic: Topic<unknown>) => HTMLElement} */
function topic(reference, { title, text, figures }) {
  return html(
    "section",
    { class: "reference-topic" },
    html("h3", {}, title[language]),
    ...text.map((paragraph) => html("p", {}, ...withTerms(paragraph))),
    figures &&
      html("div", { class: "reference-figures" }, ...figures.map((it) => figure(reference, it))),
  );
}

/** @param {Note[]} listed */
function notes(listed) {
  const rows = listed.map(({ title, text }) =>
    html("div", {}, html("dt", {}, title[language]), html("dd", {}, ...withTerms(text))),
  );
  return html("dl", { class: "reference-list" }, ...rows);
}

/** @param {Manual<unknown>["glossary"]} words */
function glossary(words) {
  const rows = words.map(({ word, meaning }) =>
    html(
      "div",
      {},
      html(
        "dt",
        {},
        html("span", { lang: "ru" }, word.ru),
        " ",
        html("i", { lang: "en" }, word.en),
      ),
      html("dd", {}, meaning[language]),
    ),
  );
  return html("dl", { class: "reference-list" }, ...rows);
}
