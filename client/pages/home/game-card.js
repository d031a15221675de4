import { html } from "../../lib/dom.js";
import { button } from "../../ui/button.js";
import { miniBoard } from "./mini-board.js";
import { playAnyone, playComputer, playFriend } from "./start.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */

/**
 * @param {Game} game
 * @param {() => boolean} listed Whether a new room is to be public.
 */
export function gameCard(game, listed) {
  const emblem = miniBoard(game);
  emblem.show(null);
  const friend = () => playFriend(game, listed());
  return html(
    "section",
    { class: "home-game ui-panel", "aria-label": game.title, "data-game": game.name },
    emblem.element,
    html("div", {}, html("h2", {}, game.title), html("p", {}, game.blurb)),
    html(
      "div",
      { class: "home-ways" },
      button(say("playFriend"), friend, { primary: true, icon: "friends" }),
      button(say("playAnyone"), () => playAnyone(game), { icon: "globe" }),
      button(say("playComputer"), () => playComputer(game, listed()), { icon: "computer" }),
    ),
  );
}
