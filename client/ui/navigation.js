/** The site's sections: a row of links where there is room, and behind one button where not. */

import { html, loadStyles } from "../lib/dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

const SECTIONS = [
  { href: "/", label: say("play") },
  { href: "/games", label: say("myGames") },
];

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
      link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
  }
  markPlace();
  addEventListener("popstate", follow);
  loadStyles(new URL("./navigation.css", import.meta.url)).then(() => {
    element.hidden = false;
  });
  return element;
}
