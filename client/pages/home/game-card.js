import { miniBoard } from "../../games/mini-board.js";
import { h } from "../../lib/render.js";
import { say } from "./words.js";

/**
 * A game and its one button, which takes a tap anywhere on the card.
 * @param {import("../../games/registry.js").Game} game
 * @param {boolean} sought Whether someone is waiting for an opponent.
 * @param {(button: Element) => void} play
 */
export function gameCard(game, sought, play) {
  const note = sought && say("someoneWaits");
  const button = {
    type: "button",
    "aria-label": say("playGame", { game: game.title }),
    "aria-haspopup": "dialog",
    "data-sought": note,
    title: note,
    onclick: (/** @type {{currentTarget: Element}} */ { currentTarget: pressed }) =>
      pressed.hasAttribute("aria-busy") || play(pressed),
  };
  return h(
    "section.home-game.ui-panel",
    { "aria-label": game.title, "data-game": game.name },
    miniBoard(game, "home-mini"),
    h("h2", game.title),
    h("p", game.blurb),
    h("button.ui-button.primary", button, say("play")),
  );
}
