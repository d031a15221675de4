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
  const list = html("div", { id: "ui-sections", popover: true }, ...links);
  const opener = { class: "ui-chip fixed", popovertarget: list.id, "aria-label": say("sections") };
  const element = html(
    "nav",
    { class: "ui-navigation", hidden: true },
    html("button", opener, icon("menu")),
    list,
  );

  function follow() {
    list.togglePopover(false);
    markPlace();
  }
  function markPlace() {
    for (const link of links)
      link.ariaCurrent = sectionOf(link) === sectionOf(location) ? "page" : null;
  }
  markPlace();
  addEventListener("popstate", follow);
  loadStyles(new URL("./navigation.css", import.meta.url)).then(() => {
    element.hidden = false;
  });
  return element;
}
