/** The people whom I know, their challenges, my latest opponents, and those I have blocked. */

import {
  challengeCard,
  challengesIn,
  isPutOff,
  putOff,
  puttingOff,
} from "../../features/people/challenges.js";
import { fetchPeople, PEOPLE_STYLES, tieRow } from "../../features/people/ties.js";
import { say as sayOfPeople } from "../../features/people/words.js";
import { h } from "../../lib/render.js";
import { api } from "../../net/api.js";
import { guest } from "../../net/guest.js";
import { subscribe } from "../../net/live.js";
import { linkButton } from "../../ui/controls.js";
import { logo } from "../../ui/icons.js";
import { personCard } from "./person.js";
import { say } from "./words.js";

/** @import { Guest, People, Summary } from "../../net/protocol.js" */
/** @import { Visit } from "../../ui/page.js" */

export const title = say("title");
export const styles = [PEOPLE_STYLES, new URL("./page.css", import.meta.url)];
export const personal = true;

/** @param {Visit} visit */
export default async function openPeople({ signal, redraw }) {
  /** @type {People} */
  let mine = { people: [], strangers: [], blocked: [] };
  /** @type {Summary[]} */
  let rooms = [];
  if (guest) [mine, { rooms }] = await Promise.all([fetchPeople(), api.myRooms()]);
  if (signal.aborted) return;
  // One that comes later is a notice at first, so that it moves no button under a finger.
  challengesIn(rooms).forEach(putOff);
  puttingOff.addEventListener("change", redraw, { signal });

  /** @param {People} fresh */
  function showPeople(fresh) {
    mine = fresh;
    redraw();
  }
  /** @param {{rooms: Summary[]}} fresh */
  function showRooms(fresh) {
    rooms = fresh.rooms;
    redraw();
  }
  subscribe("people", showPeople, signal);
  subscribe("rooms", showRooms, signal);

  /** @type {(heading: string, others: Guest[], hint?: string) => import("../../lib/render.js").Content} */
  function section(heading, others, hint) {
    const rows = others.map((other) => tieRow(mine, other));
    const parts = [h("h2", heading), hint && h("p", hint), h("ul.ui-list", rows)];
    return rows.length > 0 && h("section.people-section", { key: heading }, parts);
  }

  return () =>
    h(
      "div.ui-page.people",
      h("h1", title),
      challengesIn(rooms)
        .filter(isPutOff)
        .map((room) => challengeCard(room)),
      mine.people.length > 0 ? h("ul.people-list", mine.people.map(personCard)) : nobodyYet(),
      section(say("strangers"), mine.strangers, sayOfPeople("bothAgree")),
      section(say("blocked"), mine.blocked),
    );
}

function nobodyYet() {
  return h(
    "section.people-none",
    logo(),
    h("h2", say("none")),
    h("p", say("noneHint")),
    linkButton(say("play"), "/", { primary: true }),
  );
}
