/** A game's reference page: rules, rulings, strategy, words and questions. */

import { CHAPTERS, chapter, loadChapters } from "../../features/reference/chapters.js";
import { say as sayOfReference } from "../../features/reference/words.js";
import { findGame, games } from "../../games/registry.js";
import { fill } from "../../lib/dom.js";
import { replaceAddress } from "../../lib/history.js";
import { language } from "../../lib/language.js";
import { h, mount } from "../../lib/render.js";
import { loadStyles } from "../../net/loading.js";
import { missingPage } from "../../ui/dead-end.js";
import { icon } from "../../ui/icons.js";
import { setTitle } from "../../ui/page.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Visit } from "../../ui/page.js" */

/** @param {Visit} visit */
export default async function openReference({ element, params, signal }) {
  const game = findGame(params.game ?? "shashki");
  if (!game) return void fill(element, missingPage());
  setTitle(game.title, say("title"));
  const styles = loadStyles(new URL("./rules.css", import.meta.url));
  const [reference] = await Promise.all([loadChapters(game), styles]);
  if (signal.aborted) return;

  const chapters = CHAPTERS.map((name) => chapter(reference, name));
  const lessons = { class: "ui-button primary", href: `/learn/${game.name}` };
  let reading = -1;
  const view = () => [
    tabs(game),
    h(
      "header",
      h("h1", game.title),
      h("p", reference.manual.summary[language]),
      h("a", lessons, icon("bulb"), say("lessons")),
    ),
    contents(chapters, reading),
    h("article.reference", chapters),
  ];
  element.className = "rules";
  const redraw = mount(element, view, signal);

  function markPlace() {
    reading = chapters.findLastIndex((it) => it.getBoundingClientRect().top < innerHeight / 3);
    redraw();
  }
  addEventListener("scroll", markPlace, { signal, passive: true });
  chapters.find(({ dataset }) => location.hash === `#${dataset.chapter}`)?.scrollIntoView();
}

/** @param {Game} shown */
function tabs(shown) {
  const links = games.map(({ name, title }) =>
    h("a", { href: `/rules/${name}`, "aria-current": name === shown.name && "page" }, title),
  );
  return h("nav.rules-tabs", { "aria-label": say("games") }, links);
}

/**
 * Links to the chapters, of which the one being read is marked.
 * @param {HTMLElement[]} chapters
 * @param {number} reading
 */
function contents(chapters, reading) {
  const links = CHAPTERS.map((name, index) => {
    /** @param {MouseEvent} event */
    function onclick(event) {
      // The router would take this for a new visit, and draw the page again from its top.
      event.stopPropagation();
      event.preventDefault();
      replaceAddress(`#${name}`);
      chapters[index].scrollIntoView();
      chapters[index].querySelector("h2")?.focus({ preventScroll: true });
    }
    const link = { href: `#${name}`, "aria-current": `${index === reading}`, onclick };
    return h("li", h("a", link, sayOfReference(name)));
  });
  return h("nav.rules-contents", { "aria-label": say("contents") }, h("ol", links));
}
