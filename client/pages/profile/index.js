/** My name, my ratings, and what can be done with all that is kept about me. */

import { fetchPractice } from "../../features/exercise/practice.js";
import { TALLY_STYLES } from "../../features/tallies/index.js";
import { games, ratingPools } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { inTab, onDevice } from "../../lib/storage.js";
import { account } from "../../net/account.js";
import { forgetGuest, guest } from "../../net/guest.js";
import { fetchMyRatings } from "../../net/ratings.js";
import { loadChart } from "../../ui/chart.js";
import { button } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { openDialog } from "../../ui/dialog.js";
import { downloadLink } from "../../ui/download-link.js";
import { askName } from "../../ui/header.js";
import { diceCard, fetchMyTallies } from "./dice-card.js";
import { habitsCard } from "./habits-card.js";
import { notificationSettings } from "./notifications.js";
import { privateLink } from "./private-link.js";
import { ratingCard } from "./rating-card.js";
import { say } from "./words.js";

export const title = say("title");
export const styles = [new URL("./profile.css", import.meta.url), TALLY_STYLES];
export const personal = true;

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openProfile({ redraw }) {
  const [ratings, tallies, practice, link] = await Promise.all([
    guest && fetchMyRatings(),
    guest && fetchMyTallies(),
    fetchPractice(),
    privateLink(redraw),
    loadChart(),
  ]);
  const cards = ratingPools()
    .filter(({ game, pool }) => pool.name === game.name || ratings?.[pool.name])
    .map(({ game, pool }) => ratingCard(game, pool, ratings?.[pool.name]));
  const dice = games.map((game) => diceCard(game, tallies?.[game.name]));
  const habits = games.map((game) => habitsCard(game, practice[game.name]));
  const rename = button(say("rename"), askName, { icon: "pencil" });
  const notifications = notificationSettings();
  let deleted = false;

  async function deleteMe() {
    await account.delete();
    onDevice.clear();
    inTab.clear();
    deleted = true;
    forgetGuest();
    scrollTo(0, 0);
  }

  const profile = () =>
    h(
      "div.ui-page.profile",
      h("div.profile-name", h("h1", h("bdi", guest?.name ?? title)), rename),
      h("div.profile-ratings", cards),
      h(
        "div.profile-keeping",
        habits,
        dice,
        guest && notifications(),
        link(),
        guest && myData(deleteMe),
      ),
    );
  return () => (deleted ? deadEnd(say("deleted"), say("deletedHint")) : profile());
}

/** @param {() => Promise<void>} act Deletes it all. */
function myData(act) {
  const confirm = { label: say("delete"), act };
  const ask = () => openDialog({ title: say("deleteTitle"), hint: say("deleteHint"), confirm });
  const buttons = [downloadLink(say("download"), "/api/me/data"), button(say("delete"), ask)];
  return h(
    "section.profile-part.ui-panel",
    h("h2", say("data")),
    h("p", say("dataHint")),
    h("div.profile-buttons", buttons),
  );
}
