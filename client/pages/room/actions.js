/** What a person can do besides moving: a few buttons that keep their places, and a menu. */

import { setPreference } from "../../features/preferences/index.js";
import { openPreferences } from "../../features/preferences/open.js";
import { inCompany } from "../../features/table/players.js";
import { html } from "../../lib/dom.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { copyRoomLink } from "./invitation.js";
import { chooseRemark } from "./remarks.js";
import { askForRematch, rematchAsker, rematchLabel } from "./rematch.js";
import { isHost } from "./seating.js";
import { say } from "./words.js";

/** @import { OfferKind, State } from "../../net/protocol.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Room } from "./index.js" */
/** @import { Questions } from "./questions.js" */

/**
 * @param {string} label
 * @param {IconName} name
 * @param {() => void} onclick
 */
function iconButton(label, name, onclick) {
  const attributes = { class: "ui-chip fixed", "aria-label": label, title: label, onclick };
  return html("button", attributes, icon(name));
}

/** @param {Room["game"]} game */
async function showRules(game) {
  const { openRules } = await loadModule(import("../../features/reference/drawer.js"));
  await openRules(game);
}

/** @param {State} state */
function describeStake({ resigning_gives: points, rated }) {
  if (points === 0) return say("resignCallsOff");
  const loss = say(rated ? "resignRated" : "resignHint");
  return points === 2 ? `${loss} ${say("resignMars")}` : loss;
}

/** Offering and resigning: in the menu, and also in the panel where there is room. */
class Gestures {
  #draw;
  #takeback;
  #resign;

  /**
   * @param {Room} room
   * @param {{offer: (kind: OfferKind) => void, resign: () => void}} acts
   */
  constructor({ game }, { offer, resign }) {
    this.#draw =
      game.agreedDraws && button(say("offerDraw"), () => offer("draw"), { icon: "half" });
    this.#takeback = button(say("askTakeback"), () => offer("takeback"), { icon: "undo" });
    this.#resign = button(say("resign"), resign, { icon: "flag" });
    this.elements = [this.#draw, this.#takeback, this.#resign];
  }

  /** @param {State} state */
  show(state) {
    const { you, may_offer: mayOffer } = state;
    if (this.#draw) {
      this.#draw.hidden = you === null || !inCompany(state);
      this.#draw.disabled = !mayOffer.includes("draw");
    }
    this.#takeback.hidden = you === null || state.rated || !inCompany(state);
    this.#takeback.disabled = !mayOffer.includes("takeback");
    this.#resign.hidden = you === null;
    this.#resign.disabled = state.resigning_gives === null;
  }
}

export class Actions {
  review = html(
    "a",
    { class: "ui-button room-review", hidden: true },
    icon("chart"),
    say("review"),
  );
  #leave = html("a", { class: "ui-button", href: "/" }, say("leave"));
  #rematch = html("button", { class: "ui-button primary" });
  /** @type {{close: () => void} | null} */
  #menu = null;
  /** @type {{close: () => void} | null} */
  #resigning = null;
  #stake = html("p", { class: "ui-hint" });
  /** @type {State | null} */
  #state = null;
  #coach;
  #undo;
  #talk;
  #inMenu;
  #inPanel;
  #room;

  /**
   * @param {Room} room
   * @param {string} code
   * @param {Questions} questions
   */
  constructor(room, code, questions) {
    const { ask } = room;
    this.#room = room;
    const acts = {
      offer: (/** @type {OfferKind} */ kind) => ask({ type: "offer", kind }),
      resign: () => this.#confirmResigning(),
    };
    this.#inMenu = new Gestures(room, acts);
    this.#inPanel = new Gestures(room, acts);
    const callCoach = () => {
      setPreference("coach", true);
      acts.offer("coach");
    };
    this.#coach = button(say("askCoach"), callCoach, { icon: "bulb" });
    this.#undo = iconButton(say("undo"), "undo", () => acts.offer("takeback"));
    this.#talk = iconButton(say("saySomething"), "talk", () => chooseRemark(ask));
    this.#rematch.addEventListener("click", () => {
      const { you = null, seats = [] } = this.#state ?? {};
      if (you !== null && seats[you].rematch) ask({ type: "withdraw" });
      else askForRematch(room);
    });
    const menu = iconButton(say("menu"), "menu", () => this.#openMenu(code, questions));
    const buttons = [this.#rematch, this.#leave, this.#undo, this.#talk, menu];
    this.element = html("div", { class: "room-actions" }, ...buttons);
    this.gestures = html("div", { class: "room-gestures" }, ...this.#inPanel.elements);
  }

  /** @param {State} state */
  show(state) {
    const { you, status, seats, may_offer: mayOffer } = state;
    const over = status === "over";
    const asked = you !== null && seats[you].rematch;
    this.#state = state;
    this.#stake.textContent = describeStake(state);
    this.review.hidden = !state.result?.scores || state.ply === 0;
    this.review.href = `/r/${state.code}/${state.number}`;
    if (state.resigning_gives === null) this.#resigning?.close();
    const forsaken = seats.length === 2 && seats.some(({ left }) => left);
    this.#leave.hidden = you !== null && !forsaken;
    this.#rematch.hidden = you === null || !over || forsaken;
    this.#rematch.classList.toggle("primary", !asked);
    this.#rematch.textContent = rematchLabel(state);
    this.#rematch.classList.toggle("awaited", rematchAsker(state) !== null);
    this.#talk.hidden = you === null || !inCompany(state);
    this.#undo.hidden = you === null || state.rated || inCompany(state);
    this.#undo.disabled = !mayOffer.includes("takeback");
    this.#coach.hidden = you === null || state.rated || state.coach;
    this.#coach.disabled = !mayOffer.includes("coach");
    this.#inMenu.show(state);
    this.#inPanel.show(state);
  }

  destroy() {
    this.#menu?.close();
    this.#resigning?.close();
  }

  /**
   * @param {string} code
   * @param {Questions} questions
   */
  #openMenu(code, questions) {
    const { fairness, ask } = this.#room;
    const { absent } = questions;
    const knocks = this.#state && isHost(this.#state) ? this.#state.knocks : [];
    const items = html(
      "div",
      { class: "room-menu" },
      absent !== undefined &&
        button(say("stopWaiting"), () => questions.decideAbout(absent), { icon: "person" }),
      ...knocks.map(({ guest, name }) =>
        button(say("playWith", { name }), () => ask({ type: "admit", guest }), { icon: "person" }),
      ),
      ...this.#inMenu.elements,
      this.#coach,
      button(say("rules"), () => showRules(this.#room.game), { icon: "book" }),
      fairness.checks && button(say("fairPlay"), () => fairness.explain(), { icon: "lock" }),
      button(say("copyRoomLink"), () => copyRoomLink(code), { icon: "copy" }),
      button(say("preferences"), openPreferences, { icon: "sliders" }),
    );
    // The menu closes first, so that a dialog opened from it hands the focus back to its button.
    const leave = (/** @type {Event} */ { target }) => target !== items && this.#menu?.close();
    items.addEventListener("click", leave, { capture: true });
    this.#menu = openDialog({ title: say("room", { code }), content: [items] });
  }

  #confirmResigning() {
    this.#resigning = openDialog({
      title: say("resignTitle"),
      content: [this.#stake],
      confirm: { label: say("resign"), act: () => void this.#room.ask({ type: "resign" }) },
    });
  }
}
