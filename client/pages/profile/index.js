/** My name, my ratings, and what can be done with all that is kept about me. */

import { games } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";
import { inTab, onDevice } from "../../lib/storage.js";
import { account } from "../../net/account.js";
import { forgetGuest, guest, guestEvents, lookUpGuest, signedOut } from "../../net/guest.js";
import { loadStyles } from "../../net/loading.js";
import { fetchMyRatings } from "../../net/ratings.js";
import { button } from "../../ui/button.js";
import { loadChart } from "../../ui/chart.js";
import { deadEnd } from "../../ui/dead-end.js";
import { openDialog } from "../../ui/dialog.js";
import { downloadLink } from "../../ui/download-link.js";
import { askName } from "../../ui/header.js";
import { setTitle } from "../../ui/page.js";
import { signedOutPage } from "../../ui/signed-out.js";
import { privateLink } from "./private-link.js";
import { ratingCard } from "./rating-card.js";
import { say } from "./words.js";

/** @import { Visit } from "../../ui/page.js" */

/** @param {Visit} visit */
export default async function openProfile({ element, signal }) {
  setTitle(say("title"));
  const [known] = await Promise.all([
    lookUpGuest(),
    loadChart(),
    loadStyles(new URL("./profile.css", import.meta.url)),
  ]);
  const [ratings, link] = await Promise.all([known && fetchMyRatings(), privateLink()]);
  const name = html("bdi");
  const data = myData(() => {
    fill(element, deadEnd(say("deleted"), say("deletedHint")));
    scrollTo(0, 0);
  });
  const rename = button(say("rename"), askName, { icon: "pencil" });
  const cards = games.map((game) => ratingCard(game, ratings?.[game.name]));
  const profile = html(
    "div",
    { class: "profile" },
    html("div", { class: "profile-name" }, html("h1", {}, name), rename),
    html("div", { class: "profile-ratings" }, ...cards),
    html("div", { class: "profile-keeping" }, link, data),
  );
  const farewell = html("div", {}, signedOutPage());

  function showGuest() {
    name.textContent = guest?.name ?? say("title");
    data.hidden = !guest;
    if (signedOut && !farewell.isConnected) fill(element, farewell);
  }
  fill(element, profile);
  showGuest();
  guestEvents.addEventListener("change", showGuest, { signal });
}

/** @param {() => void} deleted */
function myData(deleted) {
  async function act() {
    await account.delete();
    onDevice.clear();
    inTab.clear();
    forgetGuest();
    deleted();
  }
  const ask = () =>
    openDialog({
      title: say("deleteTitle"),
      content: [html("p", { class: "ui-hint" }, say("deleteHint"))],
      confirm: { label: say("delete"), act },
    });
  return html(
    "section",
    { class: "profile-part ui-panel" },
    html("h2", {}, say("data")),
    html("p", {}, say("dataHint")),
    html(
      "div",
      { class: "profile-buttons" },
      downloadLink(say("download"), "/api/me/data"),
      button(say("delete"), ask),
    ),
  );
}
