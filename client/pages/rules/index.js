/** A game's reference page: rules, rulings, strategy, words and questions. */

import { findGame, games } from "../../games/registry.js";
import { fill, html, loadStyles } from "../../lib/dom.js";
import { language } from "../../lib/language.js";
import { CHAPTERS, chapter, loadChapters } from "../../reference/chapters.js";
import { say as sayOfReference } from "../../reference/words.js";
import { missingPage } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/header.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Visit } from "../../router.js" */

/** @param {Visit} visit */
export default async function openReference({ element, params, signal }) {
  const game = params.page ? findGame(params.page) : games[0];
  if (!game) return void fill(element, missingPage());
  setTitle(game.title, say("title"));
  const styles = loadStyles(new URL("./rules.css", import.meta.url));
  const [reference] = await Promise.all([loadChapters(game), styles]);
  if (signal.aborted) return;

  const chapters = CHAPTERS.map((name) => chapter(reference, name));
  const lessons = { class: "ui-button primary", href: `/learn/${game.name}` };
  const opening = html(
    "header",
    {},
    html("h1", {}, game.title),
    html("p", {}, reference.manual.summary[language]),
    html("a", lessons, icon("bulb"), say("lessons")),
  );
  element.className = "rules";
  const text = html("article", { class: "reference" }, ...chapters);
  fill(element, tabs(game), opening, contents(chapters, signal), text);
  chapters.find(({ dataset }) => location.hash === `#${dataset.chapter}`)?.scrollIntoView();
}

/** @param {Game} shown */
function tabs(shown) {
  const links = games.map(({ name, title }) =>
    html("a", { href: `/rules/${name}`, "aria-current": name === shown.name && "page" }, title),
  );
  return html("nav", { class: "rules-tabs", "aria-label": say("games") }, ...links);
}

/**
 * Links to the chapters, of which the one being read is marked.
 * @param {HTMLElement[]} chapters
 * @param {AbortSignal} signal
 */
function contents(chapters, signal) {
  const links = CHAPTERS.map((name, index) => {
    /** @param {MouseEvent} event */
    function onclick(event) {
      // The router would take this for a new visit, and draw the page again from its top.
      event.stopPropagation();
      event.preventDefault();
      history.replaceState(null, "", `#${name}`);
      chapters[index].scrollIntoView();
      chapters[index].querySelector("h2")?.focus({ preventScroll: true });
    }
    return html("a", { href: `#${name}`, onclick }, sayOfReference(name));
  });

  function markPlace() {
    const begun = chapters.findLastIndex((it) => it.getBoundingClientRect().top < innerHeight / 3);
    for (const [index, link] of links.entries()) link.ariaCurrent = `${index === begun}`;
  }
  addEventListener("scroll", markPlace, { signal, passive: true });

  const list = html("ol", {}, ...links.map((link) => html("li", {}, link)));
  return html("nav", { class: "rules-contents", "aria-label": say("contents") }, list);
}
