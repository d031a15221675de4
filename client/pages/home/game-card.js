import { describeOptions } from "../../features/table/terms.js";
import { miniBoard } from "../../games/mini-board.js";
import { h } from "../../lib/render.js";
import { loadModule } from "../../net/loading.js";
import { button, iconButton, linkButton } from "../../ui/controls.js";
import { openRoom, recallOptions } from "./start.js";
import { say } from "./words.js";

/**
 * @param {import("../../games/registry.js").Game} game
 * @param {boolean} listed Whether a new room is to be public.
 * @param {import("../../net/protocol.js").Waiting} waiting
 */
export function gameCard(game, listed, waiting) {
  const options = recallOptions(game, "friend");
  const terms = describeOptions(game, options);
  const invite = () => openRoom({ game: game.name, public: listed, ...options });
  const form = () => loadModule(import("./room-form.js"));
  const adjust = async () => (await form()).playFriendWithOptions(game, listed);
  const computer = async () => (await form()).playComputer(game, listed);
  const seek = async () => (await loadModule(import("./seek.js"))).playAnyone(game, false);
  const rated = async () => (await loadModule(import("./rated.js"))).offerRatedGame(game);
  /** @type {(label: string, names: string[]) => Record<string, string | false>} */
  const sought = (label, names) => {
    const note = names.includes(game.name) && say("someoneWaits");
    return { "data-sought": note, title: note, "aria-label": note && label };
  };
  return h(
    "section.home-game.ui-panel",
    { "aria-label": game.title, "data-game": game.name },
    miniBoard(game, "home-mini"),
    h("div", h("h2", game.title), h("p", game.blurb)),
    h(
      "div.home-ways",
      h(
        "div.home-friend",
        terms && h("p", terms),
        button(say("playFriend"), invite, { primary: true, icon: "friends" }),
        iconButton(say("options"), "sliders", adjust, "ui-button"),
      ),
      button(say("playAnyone"), seek, {
        icon: "globe",
        ...sought(say("playAnyone"), waiting.casual),
      }),
      button(say("playComputer"), computer, { icon: "computer" }),
      h(
        "div.home-further",
        linkButton(say("learn"), `/learn/${game.name}`, { icon: "book" }),
        button(say("playRated"), rated, {
          icon: "cup",
          ...sought(say("playRated"), waiting.rated),
        }),
      ),
    ),
  );
}
