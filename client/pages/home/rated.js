/** Choosing an opponent for a rated game. Any page may offer it. */

import { LEVELS, openRoom } from "../../features/starting/start.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { lookUpGuest } from "../../net/guest.js";
import { loadModule, loadStyles } from "../../net/loading.js";
import { fetchLeaderboard, fetchMyRatings } from "../../net/ratings.js";
import { button, oneAtATime } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { playAnyone } from "./seek.js";

/** @import { Game } from "../../games/registry.js" */

const say = catalogue({
  title: { en: "{game}: a rated game", ru: "{game} на рейтинг" },
  terms: {
    en: "On the clock, with no coach, hints or takebacks. An abandoned game counts as a loss.",
    ru: "С часами, без тренера, подсказок и возврата ходов. За брошенную партию — поражение.",
  },
  mine: { en: "Your rating is {rating}.", ru: "Ваш рейтинг — {rating}." },
  stranger: { en: "Play a stranger", ru: "Найти соперника" },
  friend: { en: "Play a friend", ru: "Играть с другом" },
  computer: {
    en: "Or the computer, at a fixed rating",
    ru: "Или компьютер: его рейтинг не меняется",
  },
});

/**
 * @param {Game} game
 * @param {import("../../net/protocol.js").RatingPoolInfo} [pool]
 * @returns {Promise<void>} Once the dialog is open.
 */
export async function offerRatedGame(game, pool = game.ratings[0]) {
  const [variants] = pool.rules;
  const [{ computer }, ratings] = await Promise.all([
    fetchLeaderboard(pool.name),
    lookUpGuest().then((guest) => guest && fetchMyRatings()),
    loadStyles(new URL("./rated.css", import.meta.url)),
  ]);
  const mine = ratings?.[pool.name];
  const seek = () => {
    close();
    return playAnyone(game, true);
  };
  const invite = async () => {
    const form = await loadModule(import("./room-form.js"));
    close();
    await form.playFriendWithOptions(game, false, variants);
  };
  const levels = LEVELS.map((level) => {
    const start = () => openRoom({ game: game.name, variants, rated: true, fill_after: 0, level });
    const label = [h("span", sayAtTable(level)), " ", h("small", computer[level])];
    return h("button.ui-button", { type: "button", onclick: oneAtATime(start) }, label);
  });
  const { close } = openDialog({
    title: say("title", { game: pool.title }),
    hint: say("terms"),
    content: [
      mine && mine.games > 0 && h("p", say("mine", { rating: mine.rating })),
      variants.length === 0 && button(say("stranger"), seek, { primary: true, icon: "globe" }),
      button(say("friend"), invite, { icon: "friends" }),
      h("fieldset.rated-levels", h("legend", say("computer")), levels),
    ],
    cancels: true,
  });
}
