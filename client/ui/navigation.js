/** The site's sections: a row of links where there is room, and behind one button where not. */

import { html, loadStyles } from "../lib/dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

const SECTIONS = [
  { href: "/", label: say("play") },
  { href: "/learn", label: say("learn") },
  { href: "/puzzles", label: say("puzzles") },
  { href: "/rules/shashki", label: say("rules") },
  { href: "/leaders", label: say("leaders") },
  { href: "/games", label: say("myGames") },
  { href: "/me", label: say("profile") },
];

/** @param {{pathname: string}} address */
function sectionOf({ pathname }) {
  return pathname.split("/")[1];
}

export function navigation() {
  const links = SECTIONS.map(({ href, label }) => html("a", { href }, label));
  const list = html("div", { id: "ui-sections" }, ...links);
  const opener = html(
    "button",
    { class: "ui-chip fixed", "aria-controls": list.id, "aria-label": say("sections") },
    icon("menu"),
  );
  const element = html("nav", { class: "ui-navigation", hidden: true }, opener, list);

  const isOpen = () => opener.ariaExpanded === "true";
  /** @param {boolean} open */
  const setOpen = (open) => opener.setAttribute("aria-expanded", `${open}`);
  opener.addEventListener("click", () => setOpen(!isOpen()));
  addEventListener("pointerdown", (event) => {
    if (!event.composedPath().includes(element)) setOpen(false);
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    setOpen(false);
    opener.focus();
  });

  function follow() {
    setOpen(false);
    for (const link of links)
      link.ariaCurrent = sectionOf(link) === sectionOf(location) ? "page" : null;
  }
  follow();
  addEventListener("popstate", follow);
  loadStyles(new URL("./navigation.css", import.meta.url)).then(() => {
    element.hidden = false;
  });
  return element;
}
