/** The home page: my own games if I have any, then the three games to start. */

import { games } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { subscribe } from "../../net/live.js";
import { codeBox } from "./code-box.js";
import { gameCard } from "./game-card.js";
import { liveGames, yourGames } from "./room-lists.js";
import { offerWays } from "./ways.js";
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
  /** @type {ReturnType<typeof offerWays> | undefined} */
  let ways;
  /** @param {typeof waiting} now */
  const showSeeks = (now) => {
    waiting = now;
    visit.redraw();
    ways?.redraw();
  };
  subscribe("seeks", showSeeks, visit.signal, { shared: true });
  return () => {
    const sought = [...waiting.casual, ...waiting.rated];
    const cards = games.map((game) =>
      gameCard(game, sought.includes(game.name), (button) => {
        ways = offerWays(game, button, () => waiting);
      }),
    );
    const mine = yours();
    return h(
      "div.ui-page.home",
      mine,
      mine ? h("h1.home-new", say("newGame")) : welcome(),
      h("div.home-games", { key: "games" }, cards),
      code(),
      live(),
    );
  };
}

function welcome() {
  return h(
    "section.home-welcome",
    h("img", { src: COURTYARD, alt: "", width: 560, height: 250 }),
    h("div", h("h1", say("welcome")), h("p.home-pitch", say("pitch"))),
  );
}
