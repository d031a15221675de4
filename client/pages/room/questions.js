/** What the table asks of me: to answer an offer, to play again, or to decide about an absence. */

import { fill, html } from "../../lib/dom.js";
import { playSound } from "../../sound/index.js";
import { button } from "../../ui/button.js";
import { askForRematch, rematchAsker } from "./rematch.js";
import { OFFER_WORDS, say } from "./words.js";

/** @import { Offer, State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

export class Questions {
  element = html("div", { class: "room-question", role: "status" });
  /** @type {State | null} */
  #state = null;
  /** @type {Set<number>} The absent seats that I have chosen to wait for. */
  #waitingFor = new Set();
  /** @type {number | null} The game after which I have put off playing again. */
  #restingAfter = null;
  #shown = "";
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
  }

  /** Whether I have put off a decision that is still mine to make. */
  get postponed() {
    return this.#waitingFor.size > 0;
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    for (const seat of this.#waitingFor) {
      if (state.seats[seat].grace === undefined) this.#waitingFor.delete(seat);
    }
    this.refresh();
  }

  reconsider() {
    this.#waitingFor.clear();
    this.refresh();
  }

  /** No message marks the end of a grace, so this is called as time passes too. */
  refresh() {
    const state = this.#state;
    if (!state) return;
    const { you, offer, seats, status, rated, number } = state;
    const { age } = this.#room.connection;
    const absent = seats.findIndex(
      ({ grace = Infinity }, seat) => seat !== you && grace <= age && !this.#waitingFor.has(seat),
    );
    const asker = number === this.#restingAfter ? null : rematchAsker(state);
    if (asker) this.#put("rematch", () => this.#rematch(asker.name, state));
    else if (you === null || status !== "playing" || seats[you].resigned) this.#put("");
    else if (offer?.awaiting.includes(you)) {
      this.#put(`${offer.kind} ${offer.seat}`, () => this.#offer(offer, seats[offer.seat].name));
    } else if (absent >= 0) {
      this.#put(`away ${absent}`, () => this.#absence(absent, seats, rated));
    } else this.#put("");
  }

  /**
   * @param {string} subject A question is drawn once, so that its buttons keep their focus.
   * @param {() => HTMLElement} [draw]
   */
  #put(subject, draw) {
    if (subject === this.#shown) return;
    this.#shown = subject;
    fill(this.element, draw?.());
    if (draw) playSound("notice");
  }

  /**
   * @param {Offer} offer
   * @param {string} name
   */
  #offer({ kind }, name) {
    const answer = (/** @type {boolean} */ accept) =>
      this.#room.ask({ type: "answer", kind, accept });
    return html(
      "div",
      { class: "ui-panel" },
      html("p", {}, say(OFFER_WORDS[kind].question, { name })),
      button(say("decline"), () => answer(false)),
      button(say("accept"), () => answer(true), { primary: true }),
    );
  }

  /**
   * @param {string} name
   * @param {State} state
   */
  #rematch(name, { number, match }) {
    const rest = () => {
      this.#restingAfter = number;
      this.refresh();
    };
    return html(
      "div",
      { class: "ui-panel" },
      html("p", {}, say(match?.winner === null ? "wantsNextGame" : "wantsRematch", { name })),
      button(say("notNow"), rest),
      button(say("accept"), () => askForRematch(this.#room), { primary: true }),
    );
  }

  /**
   * @param {number} seat
   * @param {State["seats"]} seats
   * @param {boolean} rated
   */
  #absence(seat, seats, rated) {
    const { ask } = this.#room;
    const wait = () => {
      this.#waitingFor.add(seat);
      this.refresh();
    };
    return html(
      "div",
      { class: "ui-panel absence" },
      html("p", {}, say("stillAway", { name: seats[seat].name })),
      button(say("wait"), wait),
      button(say(seats.length > 2 ? "countOut" : "claim"), () => ask({ type: "claim", seat })),
      !rated && button(say("letComputerPlay"), () => ask({ type: "stand_in", seat })),
    );
  }
}
