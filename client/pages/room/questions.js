/** What the table asks of me: an offer, a rematch, a friend at the door, an absence. One at a time. */

import { playSound } from "../../features/sound/index.js";
import { fill, html } from "../../lib/dom.js";
import { button } from "../../ui/button.js";
import { decideAbout, longGone } from "./absence.js";
import { askForRematch, rematchAsker } from "./rematch.js";
import { isHost } from "./seating.js";
import { OFFER_WORDS, say } from "./words.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

/** @typedef {[label: string, act: () => unknown]} Reply */
/** @typedef {{text: string, no: Reply, yes: Reply}} Question */

export class Questions {
  element = html("div", { class: "room-question", role: "status" });
  /** @type {State | null} */
  #state = null;
  /** @type {Set<number>} The absent seats that I have chosen to wait for. */
  #waitingFor = new Set();
  /** @type {Question | null} */
  #shown = null;
  /** @type {{seat: number, close: () => void} | null} */
  #deciding = null;
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    const isAway = (/** @type {number} */ seat) => state.seats[seat].grace !== undefined;
    this.#waitingFor = new Set([...this.#waitingFor].filter(isAway));
    if (this.#deciding && !isAway(this.#deciding.seat)) this.#deciding.close();
    this.refresh();
  }

  /** @returns {number | undefined} A seat that I need wait for no longer. */
  get absent() {
    return this.#state ? longGone(this.#state, this.#room.connection.age)[0] : undefined;
  }

  /** @param {number} seat */
  decideAbout(seat) {
    if (this.#state) this.#deciding = { seat, ...decideAbout(this.#room, this.#state, seat) };
  }

  /** No message marks the end of a grace, so this is called as time passes too. */
  refresh() {
    const state = this.#state;
    const question =
      state &&
      (this.#offer(state) ?? this.#knock(state) ?? this.#rematch(state) ?? this.#away(state));
    const isNew = question?.text !== this.#shown?.text;
    this.#shown = question;
    if (!isNew) return;
    fill(this.element, question && this.#draw(question));
    if (question) playSound("notice");
  }

  /** @param {Question} question */
  #draw({ text, no, yes }) {
    return html(
      "div",
      { class: "ui-panel" },
      html("p", {}, text),
      button(no[0], () => this.#shown?.no[1]()),
      button(yes[0], () => this.#shown?.yes[1](), { primary: true }),
    );
  }

  /** @type {(state: State) => Question | null} */
  #offer = ({ offer, you, seats }) => {
    if (you === null || !offer?.awaiting.includes(you)) return null;
    const answer = (/** @type {boolean} */ accept) => () =>
      this.#room.ask({ type: "answer", kind: offer.kind, accept });
    return {
      text: say(OFFER_WORDS[offer.kind].question, { name: seats[offer.seat].name }),
      no: [say("decline"), answer(false)],
      yes: [say("accept"), answer(true)],
    };
  };

  /** @type {(state: State) => Question | null} */
  #knock = (state) => {
    const knock = isHost(state) && state.knocks.find(({ dismissed }) => !dismissed);
    if (!knock) return null;
    const { guest, name } = knock;
    return {
      text: say("arrived", { name }),
      no: [say("notNow"), () => this.#room.ask({ type: "dismiss", guest })],
      yes: [say("play"), () => this.#room.ask({ type: "admit", guest })],
    };
  };

  /** @type {(state: State) => Question | null} */
  #rematch = (state) => {
    const { you, seats, match } = state;
    const asker = rematchAsker(state);
    if (!asker || you === null || seats[you].declined_rematch) return null;
    return {
      text: say(match?.winner === null ? "wantsNextGame" : "wantsRematch", { name: asker.name }),
      no: [say("notNow"), () => this.#room.ask({ type: "decline_rematch" })],
      yes: [say("accept"), () => askForRematch(this.#room)],
    };
  };

  /** @type {(state: State) => Question | null} With no clock there is no hurry, and no question. */
  #away = (state) => {
    const gone = state.clock ? longGone(state, this.#room.connection.age) : [];
    const seat = gone.find((each) => !this.#waitingFor.has(each));
    if (seat === undefined) return null;
    return {
      text: say("stillAway", { name: state.seats[seat].name }),
      no: [say("wait"), () => this.#waitingFor.add(seat)],
      yes: [say("decide"), () => this.decideAbout(seat)],
    };
  };
}
