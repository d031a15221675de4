import { describeOptions } from "../../features/table/terms.js";
import { html } from "../../lib/dom.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/button.js";
import { icon } from "../../ui/icons.js";
import { miniBoard } from "./mini-board.js";
import { Options } from "./options.js";
import { playComputer, playFriend, playFriendWithOptions } from "./start.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */

/**
 * @param {Game} game
 * @param {() => boolean} listed Whether a new room is to be public.
 */
export function gameCard(game, listed) {
  const emblem = miniBoard(game);
  emblem.show(null);
  const invite = () => playFriend(game, listed());
  const friend = button(say("playFriend"), invite, { primary: true, icon: "friends" });
  const onclick = () => playFriendWithOptions(game, listed());
  const label = { "aria-label": say("options"), title: say("options") };
  const options = html("button", { class: "ui-button", ...label, onclick }, icon("sliders"));
  const seek = async () => (await loadModule(import("./seek.js"))).playAnyone(game, false);
  const rated = async () => (await loadModule(import("./rated.js"))).offerRatedGame(game);
  const learn = { class: "ui-button", href: `/learn/${game.name}` };
  const terms = describeOptions(game, new Options(game, "friend").remembered);
  return html(
    "section",
    { class: "home-game ui-panel", "aria-label": game.title, "data-game": game.name },
    emblem.element,
    html("div", {}, html("h2", {}, game.title), html("p", {}, game.blurb)),
    html(
      "div",
      { class: "home-ways" },
      html("div", { class: "home-friend" }, terms !== "" && html("p", {}, terms), friend, options),
      button(say("playAnyone"), seek, { icon: "globe" }),
      button(say("playComputer"), () => playComputer(game, listed()), { icon: "computer" }),
      html(
        "div",
        { class: "home-further" },
        html("a", learn, icon("book"), say("learn")),
        button(say("playRated"), rated, { icon: "cup" }),
      ),
    ),
  );
}
