/** A challenge, shown over whatever page I am on until I answer it or put it off. */

import { loadGames } from "../../games/registry.js";
import { html } from "../../lib/dom.js";
import { mount } from "../../lib/render.js";
import { subscribe } from "../../net/live.js";
import { loadStyles } from "../../net/loading.js";
import { iconButton } from "../../ui/controls.js";
import { toast, toastFailure } from "../../ui/toast.js";
import { challengeCard, challengesIn, isPutOff, putOff, puttingOff } from "./challenges.js";
import { PEOPLE_STYLES } from "./ties.js";
import { say } from "./words.js";

/** @import { Summary } from "../../net/protocol.js" */

export function noticeChallenges() {
  /** @type {Summary[]} */
  let waiting = [];
  let ready = false;

  function view() {
    const room = waiting.find((each) => !isPutOff(each) && location.pathname !== `/r/${each.code}`);
    if (!ready || !room) return null;
    const later = iconButton(say("later"), "close", () => {
      putOff(room);
      toast(say("laterHint"));
    });
    return challengeCard(room, later);
  }

  const element = html("div", { class: "people-notice", "aria-live": "polite" });
  const redraw = mount(document.body.appendChild(element), view);
  addEventListener("popstate", redraw);
  puttingOff.addEventListener("change", redraw);
  subscribe("rooms", async (/** @type {{rooms: Summary[]}} */ { rooms }) => {
    waiting = challengesIn(rooms);
    if (waiting.length > 0 && !ready) {
      const needed = Promise.all([loadStyles(PEOPLE_STYLES), loadGames()]);
      await needed.then(() => (ready = true), toastFailure);
    }
    redraw();
  });
}
