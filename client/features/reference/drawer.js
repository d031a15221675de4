/** The rules beside a game: a drawer where there is room for both, and otherwise a sheet. */

import { html } from "../../lib/dom.js";
import { enterSheet, leaveSheet } from "../../lib/history.js";
import { loadStyles } from "../../net/loading.js";
import { icon } from "../../ui/icons.js";
import { say as sayCommon } from "../../ui/words.js";
import { chapter, loadChapters } from "./chapters.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Chapter } from "./chapters.js" */

/** @type {Chapter[]} Advice stays out, since a game may be one without help. */
const SHOWN = ["rules", "rulings", "glossary"];
const roomForBoth = matchMedia("(min-width: 1000px) and (min-height: 600px)");

/** @param {Game} game */
export async function openRules(game) {
  const address = location.pathname;
  const styles = loadStyles(new URL("./drawer.css", import.meta.url));
  const [reference] = await Promise.all([loadChapters(game), styles]);
  if (location.pathname !== address) return;

  const open = document.querySelector(".reference-drawer .reference");
  if (open instanceof HTMLElement) return open.focus();
  const title = say("rulesOf", { game: game.title });
  const text = html(
    "div",
    { class: "reference", tabindex: 0, autofocus: true, role: "region", "aria-label": title },
    ...SHOWN.map((name) => chapter(reference, name)),
    html("a", { href: `/rules/${game.name}#strategy`, target: "_blank" }, say("whole")),
  );
  showDrawer(title, game.title, text);
}

/**
 * @param {string} name
 * @param {string} heading
 * @param {HTMLElement} text
 */
function showDrawer(name, heading, text) {
  const opener = document.activeElement;
  let covering = false;
  const life = new AbortController();
  const { signal } = life;
  const dismiss = html(
    "button",
    { class: "ui-chip", "aria-label": sayCommon("close"), onclick: close },
    icon("close"),
  );
  const drawer = html(
    "dialog",
    { class: "reference-drawer", "aria-label": name, oncancel: close },
    html("header", {}, html("h2", {}, heading), dismiss),
    text,
  );

  function show() {
    drawer.close();
    if (roomForBoth.matches) return drawer.show();
    drawer.showModal();
    covering = true;
    enterSheet();
  }

  function close() {
    if (signal.aborted) return;
    // Someone who has gone back to the board keeps their place on it.
    const returns = drawer.contains(document.activeElement);
    life.abort();
    drawer.remove();
    if (covering) leaveSheet();
    if (returns && opener instanceof HTMLElement) opener.focus();
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key }) {
    if (key === "Escape" && !document.querySelector("dialog:modal")) close();
  }

  drawer.addEventListener("click", ({ target }) => target === drawer && close());
  addEventListener("keydown", onKey, { signal });
  addEventListener("popstate", close, { signal });
  roomForBoth.addEventListener("change", show, { signal });
  document.body.append(drawer);
  show();
}
