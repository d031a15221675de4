/** The rows of the panel beside or below the table. */

import { inCompany } from "../../features/table/players.js";
import { describeTerms } from "../../features/table/terms.js";
import { tool } from "../../features/table/tool.js";
import { h } from "../../lib/render.js";
import { button, linkButton, oneAtATime } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { describeDeadline, passRoundSwitch } from "./across-days.js";
import { allowsNoHelp, wayBack } from "./arranged.js";
import { chatButton } from "./chat-dialog.js";
import { decideAbout, openMenu } from "./dialogs.js";
import { showHouseRules } from "./house-rules.js";
import { copyRoomLink } from "./invitation.js";
import { nextGameLink } from "./next-game.js";
import { mayReview, nextSteps } from "./next-step.js";
import {
  findOpponent,
  mayAddStrangers,
  say as sayOfOpponents,
  showOpponents,
} from "./opponents.js";
import { rematchAsker, rematchLabel } from "./questions.js";
import { chooseRemark } from "./remarks.js";
import { mayBePlayer, thisIsMeButton } from "./second-devices.js";
import { describeStatus, isInPlay, isMyTurn } from "./status.js";
import { OFFER_WORDS, say } from "./words.js";

/** @import { Content, Markup } from "../../lib/render.js" */
/** @import { Room } from "./index.js" */

/** @param {Room} room */
export function heading({ game, state: { code } }) {
  const label = `${say("room", { code })}: ${say("copy")}`;
  const copy = { "aria-label": label, onclick: () => copyRoomLink(code) };
  return h(
    "div.room-heading",
    h("h1", game.title),
    h("button.ui-chip.fixed", copy, code, icon("copy")),
  );
}

/**
 * The quiet line: the terms or the open offer, who is watching, fair play.
 * @param {Room} room
 * @param {number | undefined} absent With no clock, an absence is only mentioned here.
 */
export function facts(room, absent) {
  const { game, state, fairness, connection, ask } = room;
  const { spectators } = connection;
  const { offer, you, clock, status, fair } = state;
  const usual = describeDeadline(state) ?? describeTerms(game, state);
  const terms = offer ? say(OFFER_WORDS[offer.kind].open) : usual;
  const mine = offer?.seat === you;
  /** @type {(label: string, onclick: () => unknown) => Markup} */
  const chip = (label, onclick) => h("button.ui-chip.fixed", { onclick }, label);
  const audience = say("spectators", { count: spectators });
  const named = { role: "img", "aria-label": audience, title: audience };
  // Only another person leaves an offer open, and fair play has its verdict at the end.
  const idle = !inCompany(state) && !(status === "over" && fair);
  return h(
    "div.room-facts",
    { class: idle && "idle" },
    state.variants.length > 0 && !offer
      ? h("button.one-line.room-terms", { onclick: () => showHouseRules(room) }, terms)
      : h("p.one-line", { class: offer && "pending" }, terms),
    mine && chip(say("withdraw"), () => ask({ type: "withdraw" })),
    !mine &&
      !clock &&
      absent !== undefined &&
      chip(say("stopWaiting"), () => decideAbout(room, absent)),
    mayAddStrangers(state) && addToPeople(state),
    spectators > 0 && h("span.room-audience", named, icon("eye"), spectators),
    state.result && nextGameLink(state),
    h("div.room-fair", fairness.chip),
  );
}

/** @param {Room["state"]} state */
function addToPeople(state) {
  const onclick = oneAtATime(() => showOpponents(state));
  return h("button.ui-chip.fixed", { onclick }, icon("friends"), sayOfOpponents("addToPeople"));
}

/**
 * Whose move it is or how the game ended, and a few buttons that keep their places.
 * @param {Room} room
 * @param {number | null} throwIn
 * @param {import("./status.js").Status | null} caption Said instead, while the table shows the past.
 * @param {Content} [replay] The tool that shows the last move again.
 */
export function bar(room, throwIn, caption, replay) {
  const { headline, detail } = caption ?? describeStatus(room.state, room.module);
  const below = (!caption && passRoundSwitch(room)) || h("p", detail);
  const { code, number, result } = room.state;
  const [step] = nextSteps(room.state);
  const timer =
    throwIn !== null &&
    h("span.room-throw-in", { role: "timer" }, say("passesIn", { count: throwIn }));
  const look = { class: result ? "result" : isMyTurn(room.state) && "mine" };
  const review = { href: `/r/${code}/${number}`, class: step === "review" && "primary" };
  return h(
    "div.room-bar",
    h("div.room-status", look, h("div", h("h2.one-line", headline), timer), below),
    mayReview(room.state) && h("a.ui-button.room-review", review, icon("chart"), say("review")),
    actions(room, step, replay),
  );
}

/**
 * @param {Room} room
 * @param {import("./next-step.js").Step | undefined} step
 * @param {Content} replay
 */
function actions(room, step, replay) {
  const { state, game, ask } = room;
  const { you, result, seats, rated, may_offer: mayOffer } = state;
  const seated = you !== null;
  const undo = () => ask({ type: "offer", kind: "takeback" });
  const alone = !inCompany(state);
  const seek = () => findOpponent(game, rated);
  return h(
    "div.room-actions",
    !result && nextGameLink(state),
    seated && step === "rematch" && rematchButton(room, seats[you].rematch),
    step === "newOpponent" && button(say("newOpponent"), seek, { primary: true }),
    mayBePlayer(state)
      ? thisIsMeButton(room)
      : step === "leave" &&
          (state.arranged
            ? wayBack(state, true)
            : linkButton(say("leave"), "/", { primary: true })),
    replay,
    isInPlay(state) &&
      alone &&
      !allowsNoHelp(state) &&
      tool(say("undo"), "undo", undo, { disabled: !mayOffer.includes("takeback") }),
    seated &&
      !alone &&
      (state.talk ? chatButton(room) : tool(say("saySomething"), "talk", () => chooseRemark(ask))),
    tool(say("menu"), "menu", () => openMenu(room)),
  );
}

/** @type {(room: Room, asked: boolean) => Markup} One button, whatever it says, so it keeps the focus. */
function rematchButton({ state, ask, askForRematch }, asked) {
  const onclick = asked ? () => ask({ type: "withdraw" }) : askForRematch;
  const look = !asked && (rematchAsker(state) ? "primary awaited" : "primary");
  return h("button.ui-button", { class: look, onclick }, rematchLabel(state));
}
