/** The rules beside a game: a drawer where there is room for both, and otherwise a sheet. */

import { html } from "../../lib/dom.js";
import { enterSheet, leaveSheet } from "../../lib/history.js";
import { h, mount, once } from "../../lib/render.js";
import { loadStyles } from "../../net/loading.js";
import { iconButton } from "../../ui/controls.js";
import { say as sayCommon } from "../../ui/words.js";
import { chapter, loadChapters } from "./chapters.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Chapter } from "./chapters.js" */

/** @type {Chapter[]} Advice stays out, since a game may be one without help. */
const SHOWN = ["rules", "rulings", "variants", "glossary"];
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
  const text = h(
    "div.reference",
    { tabindex: 0, autofocus: true, role: "region", "aria-label": title },
    SHOWN.map((name) => once(chapter, reference, name)),
    h("a", { href: `/rules/${game.name}#strategy`, target: "_blank" }, say("whole")),
  );
  const dismiss = iconButton(sayCommon("close"), "close", close);
  const drawer = html("dialog", {
    class: "reference-drawer",
    "aria-label": title,
    oncancel: close,
  });
  const life = new AbortController();
  const { signal } = life;
  let covering = false;

  function show() {
    drawer.close();
    if (roomForBoth.matches) return drawer.show();
    drawer.showModal();
    covering = true;
    enterSheet();
  }

  function close() {
    if (signal.aborted) return;
    life.abort();
    drawer.close();
    drawer.remove();
    if (covering) leaveSheet();
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key }) {
    if (key === "Escape" && !document.querySelector("dialog:modal")) close();
  }

  drawer.addEventListener("click", ({ target }) => target === drawer && close());
  addEventListener("keydown", onKey, { signal });
  addEventListener("popstate", close, { signal });
  roomForBoth.addEventListener("change", show, { signal });
  mount(
    document.body.appendChild(drawer),
    () => [h("header", h("h2", game.title), dismiss), text],
    signal,
  );
  show();
}
