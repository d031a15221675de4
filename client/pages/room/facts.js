/** The quiet line of the panel: the terms or my open offer, who is watching, fair play. */

import { inCompany } from "../../features/table/players.js";
import { describeTerms } from "../../features/table/terms.js";
import { fill, html } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";
import { OFFER_WORDS, say } from "./words.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */
/** @import { Questions } from "./questions.js" */

export class Facts {
  #terms = html("p");
  #audience = html("span", { class: "room-audience", role: "img", hidden: true });
  #withdraw = html("button", { class: "ui-chip fixed", hidden: true }, say("withdraw"));
  #standIn = html("button", { class: "ui-chip fixed", hidden: true }, say("stopWaiting"));
  #timed = false;
  #questions;
  #game;

  /**
   * @param {Room} room
   * @param {Questions} questions
   */
  constructor({ game, fairness, ask }, questions) {
    this.#game = game;
    this.#questions = questions;
    this.#withdraw.addEventListener("click", () => ask({ type: "withdraw" }));
    this.#standIn.addEventListener("click", () => {
      if (questions.absent !== undefined) questions.decideAbout(questions.absent);
    });
    const facts = [this.#terms, this.#withdraw, this.#standIn, this.#audience, fairness.element];
    this.element = html("div", { class: "room-facts" }, ...facts);
  }

  /** @param {State} state */
  show(state) {
    const { offer, you } = state;
    this.#timed = state.clock !== null;
    this.#withdraw.hidden = offer?.seat !== you;
    this.refresh();
    const pending = offer && say(OFFER_WORDS[offer.kind].open);
    this.#terms.textContent = pending ?? describeTerms(this.#game, state);
    this.#terms.classList.toggle("pending", offer !== null);
    // Only another person leaves an offer open, and fair play has its verdict at the end.
    const checked = state.status === "over" && Boolean(state.fair);
    this.element.classList.toggle("idle", !inCompany(state) && !checked);
  }

  /** With no clock, an absence is only mentioned here. */
  refresh() {
    const open = !this.#timed && this.#withdraw.hidden && this.#questions.absent !== undefined;
    if (this.#standIn.hidden === open) this.#standIn.hidden = !open;
  }

  /** @param {number} count */
  showSpectators(count) {
    this.#audience.hidden = count === 0;
    this.#audience.ariaLabel = this.#audience.title = say("spectators", { count });
    fill(this.#audience, icon("eye"), count);
  }
}
