/** Who hosts this site, and what it keeps about a guest. */

import { h } from "../../lib/render.js";
import { site } from "../../net/site.js";
import { linkButton } from "../../ui/controls.js";
import { SECTION_STYLES, section, top } from "../../ui/sections.js";
import { say } from "./words.js";

export const title = say("title");
export const styles = [SECTION_STYLES, new URL("./about.css", import.meta.url)];

/** @type {(keys: Parameters<typeof say>[0][]) => ReturnType<typeof h>} */
const list = (keys) =>
  h(
    "ul",
    keys.map((key) => h("li", say(key))),
  );

export default async function openAbout() {
  const { contact, keeps_games_days: games, keeps_guests_days: guests } = site;
  return h(
    "div.ui-page.about",
    top(title, say("pitch")),
    contact && section(say("host"), null, h("p", contact)),
    section(say("kept"), null, list(["name", "games", "learning", "company", "devices"])),
    section(say("notKept"), null, list(["noAccount", "noAddress", "noTracking"])),
    section(say("seen"), null, list(["byAnyone", "byPlayers", "byClub", "byHost"])),
    section(
      say("howLong"),
      null,
      h("p", games ? say("gamesFor", { count: games }) : say("gamesForGood")),
      h("p", guests ? say("guestFor", { count: guests }) : say("guestForGood")),
      h("p", say("yours")),
      h("div.ui-actions", linkButton(say("toProfile"), "/me")),
    ),
  );
}
