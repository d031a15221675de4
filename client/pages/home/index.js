/** The home page: every way into a game. */

import { games } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { subscribe } from "../../net/live.js";
import { codeBox } from "./code-box.js";
import { gameCard } from "./game-card.js";
import { liveGames, yourGames } from "./room-lists.js";
import { say } from "./words.js";

export const styles = [new URL("./home.css", import.meta.url)];
const COURTYARD = new URL("./courtyard.svg", import.meta.url).href;

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openHome(visit) {
  // First, since a socket that opened before the guest was known would have to open again.
  const yours = await yourGames(visit);
  const [code, live] = [codeBox(), liveGames(visit)];
  /** @type {import("../../net/protocol.js").Waiting} */
  let waiting = { casual: [], rated: [] };
  /** @param {typeof waiting} now */
  const showSeeks = (now) => {
    waiting = now;
    visit.redraw();
  };
  subscribe("seeks", showSeeks, visit.signal, { shared: true });
  let listed = false;
  const onchange = () => (listed = !listed);
  return () => {
    const cards = games.map((game) => gameCard(game, listed, waiting));
    const listing = h("input", { type: "checkbox", checked: listed, onchange });
    return h(
      "div.ui-page.home",
      yours.comeFirst() && yours.view(),
      h(
        "section.home-welcome",
        h("img", { src: COURTYARD, alt: "", width: 560, height: 250 }),
        h("div", h("h1", say("welcome")), h("p.home-pitch", say("pitch")), code()),
      ),
      !yours.comeFirst() && yours.view(),
      h("div", h("div.home-games", cards), h("label.home-listed", listing, say("listPublicly"))),
      live(),
    );
  };
}
