/** Every way into one game, behind that game's "Play" button. */

import { openRoom, recallOptions } from "../../features/starting/start.js";
import { describeOptions } from "../../features/table/terms.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { h } from "../../lib/render.js";
import { loadModule } from "../../net/loading.js";
import { button, iconButton, linkButton, oneAtATime } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Attributes } from "../../lib/render.js" */
/** @import { Waiting } from "../../net/protocol.js" */
/** @import { IconName } from "../../ui/icons.js" */

/**
 * @param {Game} game
 * @param {Element} opener The dialog closes at a choice, and this is busy until it is carried out.
 * @param {() => Waiting} waiting
 */
export function offerWays(game, opener, waiting) {
  const options = recallOptions(game, "friend");
  let listed = false;

  /** @type {(act: () => unknown) => () => unknown} */
  const chosen = (act) => () => {
    dialog.close();
    return oneAtATime(act)({ currentTarget: opener });
  };
  const form = () => loadModule(import("./room-form.js"));
  const invite = chosen(() => openRoom({ game: game.name, public: listed, ...options }));
  const adjust = chosen(async () => (await form()).playFriendWithOptions(game, listed));
  const computer = chosen(async () => (await form()).playComputer(game, listed));
  const share = chosen(() => openRoom({ game: game.name, one_device: true }));
  const seek = chosen(async () => (await loadModule(import("./seek.js"))).playAnyone(game, false));
  const rated = chosen(async () => (await loadModule(import("./rated.js"))).offerRatedGame(game));

  /** @param {keyof Waiting} kind */
  const sought = (kind) => ({
    "data-sought": waiting()[kind].includes(game.name) && say("someoneWaits"),
  });
  const terms = describeOptions(game, options) || say("friendHint");
  const content = () =>
    h(
      "div.home-ways",
      h(
        "div.home-friend",
        way(say("playFriend"), terms, "friends", { class: "primary", onclick: invite }),
        iconButton(say("options"), "sliders", adjust, "ui-button"),
      ),
      way(say("playComputer"), say("computerHint"), "computer", { onclick: computer }),
      way(say("playAnyone"), say("anyoneHint"), "globe", { onclick: seek, ...sought("casual") }),
      h(
        "div.home-further",
        game.one_device && button(sayAtTable("oneDevice"), share, { icon: "flip" }),
        button(say("playRated"), rated, { icon: "cup", ...sought("rated") }),
        linkButton(say("learn"), `/learn/${game.name}`, { icon: "book" }),
      ),
      h(
        "label.home-listed",
        h("input", { type: "checkbox", checked: listed, onchange: () => (listed = !listed) }),
        say("listPublicly"),
      ),
    );
  const dialog = openDialog({ title: game.title, content });
  return dialog;
}

/** @type {(label: string, hint: string, picture: IconName, more: Attributes) => ReturnType<typeof h>} */
function way(label, hint, picture, more) {
  const words = h("span", label, " ", h("small", hint));
  return h("button.ui-button.home-way", { type: "button", ...more }, icon(picture), words);
}
