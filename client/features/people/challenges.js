/** The challenges that wait for my answer. */

import { findGame } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { inTab } from "../../lib/storage.js";
import { request } from "../../net/api.js";
import { button, linkButton } from "../../ui/controls.js";
import { describeTerms } from "../table/terms.js";
import { say } from "./words.js";

/** @import { Content } from "../../lib/render.js" */
/** @import { Summary } from "../../net/protocol.js" */

/** Fires `change` when a challenge is put off. */
export const puttingOff = new EventTarget();

const putOffKey = (/** @type {Summary} */ { code }) => `dvorik.put-off.${code}`;

/** @param {Summary} room It moves from the notice over every page to the list on the People page. */
export function putOff(room) {
  inTab.set(putOffKey(room), "yes");
  puttingOff.dispatchEvent(new Event("change"));
}

/** @param {Summary} room */
export const isPutOff = (room) => inTab.get(putOffKey(room)) !== null;

/**
 * The oldest first, so that a new one moves none of the others.
 * @param {Summary[]} rooms Mine, newest first.
 */
export function challengesIn(rooms) {
  const unanswered = rooms.filter(
    ({ origin, seats, you, host }) =>
      origin === "challenge" && you !== null && you !== host && seats[you].kind === "empty",
  );
  return unanswered.reverse();
}

/**
 * Opening the room is what accepts.
 * @param {Summary} room
 * @param {Content} [corner]
 */
export function challengeCard(room, corner) {
  const { code, seats, host } = room;
  const game = findGame(room.game);
  if (!game || host === null) return null;
  const title = say("challengesYou", { name: seats[host].reserved_for ?? seats[host].name });
  return h(
    "section.people-challenge.ui-panel",
    { key: code, "aria-label": title },
    h("div", h("h2", title), h("p", `${game.title} · ${describeTerms(game, room)}`)),
    corner,
    h(
      "div.ui-buttons",
      button(say("decline"), () => request("POST", `rooms/${code}/decline`)),
      linkButton(say("accept"), `/r/${code}`, { primary: true }),
    ),
  );
}
