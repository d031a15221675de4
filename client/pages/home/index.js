/** The home page: every way into a game. */

import { games } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";
import { loadStyles } from "../../net/loading.js";
import { setTitle } from "../../ui/page.js";
import { codeBox } from "./code-box.js";
import { gameCard } from "./game-card.js";
import { liveGames, yourGames } from "./room-lists.js";
import { say } from "./words.js";

/** @import { Visit } from "../../ui/page.js" */

/** @param {Visit} visit */
export default async function openHome({ element, signal }) {
  setTitle();
  const listed = html("input", { type: "checkbox" });
  const cards = games.map((game) => gameCard(game, () => listed.checked));
  const courtyard = new URL("./courtyard.svg", import.meta.url).href;
  const live = liveGames(signal);
  const [yours] = await Promise.all([
    yourGames(signal),
    loadStyles(new URL("./home.css", import.meta.url)),
  ]);
  const page = html(
    "div",
    { class: "home" },
    html(
      "section",
      { class: "home-welcome" },
      html("img", { src: courtyard, alt: "", width: 560, height: 250 }),
      html(
        "div",
        {},
        html("h1", {}, say("welcome")),
        html("p", { class: "home-pitch" }, say("pitch")),
        codeBox(),
      ),
    ),
    yours,
    html(
      "div",
      {},
      html("div", { class: "home-games" }, ...cards),
      html("label", { class: "home-listed" }, listed, say("listPublicly")),
    ),
    live,
  );
  fill(element, page);
}
