/** A game's reference page: rules, rulings, strategy, words and questions. */

import { CHAPTERS, chapter, loadChapters } from "../../features/reference/chapters.js";
import { say as sayOfReference } from "../../features/reference/words.js";
import { findGame, games } from "../../games/registry.js";
import { replaceAddress } from "../../lib/history.js";
import { language } from "../../lib/language.js";
import { h, once } from "../../lib/render.js";
import { linkButton } from "../../ui/controls.js";
import { missingPage } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Visit } from "../../ui/page.js" */

export const styles = [new URL("./rules.css", import.meta.url)];

/** @param {Visit} visit */
export default async function openReference({ element, params, signal, redraw }) {
  const game = findGame(params.game ?? "shashki");
  if (!game) return missingPage();
  setTitle(game.title, say("title"));
  const reference = await loadChapters(game);
  const chapters = element.getElementsByClassName("reference-chapter");
  let reading = -1;

  function markPlace() {
    reading = [...chapters].findLastIndex((it) => it.getBoundingClientRect().top < innerHeight / 3);
    redraw();
  }
  addEventListener("scroll", markPlace, { signal, passive: true });

  const asked = CHAPTERS.findIndex((name) => location.hash === `#${name}`);
  const text = CHAPTERS.map((name) => once(chapter, reference, name));
  element.className = "rules";
  return () => [
    tabs(game),
    h(
      "header",
      h("h1", game.title),
      h("p", reference.manual.summary[language]),
      linkButton(say("lessons"), `/learn/${game.name}`, { primary: true, icon: "bulb" }),
    ),
    contents(chapters, reading),
    h("article.reference", { whenDrawn: () => chapters[asked]?.scrollIntoView() }, text),
  ];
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
 * @param {HTMLCollection} chapters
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
