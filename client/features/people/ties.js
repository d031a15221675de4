/** Adding, blocking and unblocking someone, wherever they are shown. */

import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { say as sayAtTable } from "../table/words.js";
import { say } from "./words.js";

/** @import { Guest, People } from "../../net/protocol.js" */

export const PEOPLE_STYLES = new URL("./people.css", import.meta.url);

/** @type {() => Promise<People>} */
export const fetchPeople = () => request("GET", "me/people");

/** @param {Guest} other */
export const nameOf = ({ name, bot }) => (bot ? sayAtTable("bot", { name }) : name);

/** @param {Guest} other */
export const remove = ({ id }) => request("DELETE", `me/people/${id}`);

/** @param {Guest} other */
export function confirmBlocking({ id, name }) {
  const confirm = { label: say("block"), act: () => request("PUT", `me/blocks/${id}`) };
  openDialog({ title: say("blockTitle", { name }), hint: say("blockHint"), confirm });
}

/**
 * @param {People} mine
 * @param {string} id
 */
export function tieWith({ people, strangers, blocked }, id) {
  if (blocked.some((each) => each.id === id)) return "blocked";
  if (people.some((each) => each.id === id)) return "known";
  const stranger = strangers.find((each) => each.id === id);
  if (stranger?.i_offered) return "iOffered";
  return stranger?.they_offered ? "theyOffered" : "stranger";
}

/**
 * Someone's name, what they are to me, and the ways to change that.
 * @param {People} mine
 * @param {Guest} other
 */
export function tieRow(mine, other) {
  const { id } = other;
  const tie = tieWith(mine, id);
  const disabled = !mine.strangers.some((each) => each.id === id);
  const add = () => request("PUT", `me/people/${id}`);
  const choices = [
    tie === "iOffered"
      ? button(say("withdraw"), () => remove(other))
      : button(say("add"), add, { disabled, primary: tie === "theyOffered" }),
    tie === "blocked"
      ? button(say("unblock"), () => request("DELETE", `me/blocks/${id}`))
      : button(say("block"), () => confirmBlocking(other)),
  ];
  return h(
    "li.people-row",
    { key: id, "data-tie": tie },
    h("div", h("h3", h("bdi", nameOf(other))), h("p", { role: "status" }, say(tie))),
    h("div.ui-buttons", tie === "known" || tie === "blocked" ? choices[1] : choices),
  );
}
