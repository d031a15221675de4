/** The coach at my side during a game: a verdict on each of my moves, and hints. */

import { adviceOn, apology, CoachCard } from "../../features/coach/card.js";
import { compareLines, worthShowing } from "../../features/coach/comparison.js";
import { drawVerdict, isFault, nameMove } from "../../features/coach/index.js";
import { say } from "../../features/coach/words.js";
import { api } from "../../net/api.js";

/** @import { Advice } from "../../features/coach/card.js" */
/** @import { Explanation, Hint, State } from "../../net/protocol.js" */
/** @import { Player } from "../../features/table/plate.js" */
/** @import { Table } from "../../features/table/table.js" */
/** @import { Room } from "./index.js" */

/**
 * What the card is about. An answer is dropped if its topic is no longer the present one.
 * @typedef {object} Topic
 * @property {Advice} advice
 * @property {Judged} [judged]
 * @property {boolean} [judging]
 * @property {boolean} [overtaken] By a forced move, while the verdict was awaited.
 * @property {() => void} [askAgain]
 */

/**
 * A hint for this turn, or the wait for one. It covers the topic, which is still there beneath.
 * @typedef {object} Aside
 * @property {Advice} advice
 * @property {Hint} [hint] One whose move has yet to be told.
 * @property {boolean} [failed]
 */

/** @typedef {{ply: number, explanation: Explanation}} Judged */
/** @typedef {{table: Table, players: () => Player[], resume: () => void}} Stage */

/** @type {(key: "welcome" | "over" | "calledOff" | "thinking" | "anotherTry") => Advice} */
const remark = (key) => ({ heading: say("coach"), text: say(key) });

export class RoomCoach {
  #card = new CoachCard();
  /** @type {State | null} */
  #state = null;
  /** @type {Topic} */
  #topic = { advice: remark("welcome") };
  /** @type {Aside | null} */
  #aside = null;
  /** @type {AbortController | null} */
  #demonstration = null;
  /** @type {number | null} The ply that "Try again" is on its way back to. */
  #retrying = null;
  /** The latest request that "Try again" has sent. */
  #takeback = Promise.resolve(false);
  /** A move of mine is on the wire, and a takeback now would undo that one instead. */
  #moving = false;
  #buttons;
  #room;
  #stage;

  /**
   * @param {HTMLElement} slot
   * @param {Room} room
   * @param {Stage} stage `resume` puts the game back on the table.
   */
  constructor(slot, room, stage) {
    this.#room = room;
    this.#stage = stage;
    const card = this.#card;
    this.#buttons = {
      showMe: card.addButton(say("showMe"), () => this.#demonstrate()),
      back: card.addButton(say("backToGame"), () => this.#endDemonstration()),
      tryAgain: card.addButton(say("tryAgain"), () => this.#tryAgain()),
      askAgain: card.addButton(say("askAgain"), () => this.#topic.askAgain?.()),
      lastMove: card.addButton(say("lastMove"), () => this.#putAside(null)),
      whichMove: card.addButton(say("whichMove"), () => this.#tellMove()),
      hint: card.addButton(say("hint"), () => this.#askForHint(), "bulb"),
    };
    slot.append(card.element);
    card.say(this.#topic.advice);
  }

  /** While it is true, the table is the coach's. */
  get demonstrating() {
    return this.#demonstration !== null;
  }

  /** @param {State | null} state Null while the coach is not wanted. */
  show(state) {
    const before = this.#state;
    this.#state = state;
    if (state?.step !== before?.step) this.#moving = false;
    if (!state || !before || state.number !== before.number) {
      this.#retrying = null;
      if (before) this.#turnTo({ advice: remark("welcome") });
    } else if (state.ply < before.ply) this.#rewind(state);
    else if (state.ply > before.ply) this.#advance(before, state);
    else if (before.offer && !state.offer) this.#retrying = null;
    if (state?.result && !before?.result) this.#noteEnd(state.result);
    this.#offerButtons();
  }

  moveSent() {
    this.#moving = true;
    this.#retrying = null;
    this.#offerButtons();
  }

  moveDropped() {
    this.#moving = false;
    this.#offerButtons();
  }

  destroy() {
    this.#demonstration?.abort();
    this.#demonstration = null;
    this.#topic = { advice: remark("welcome") };
    this.#aside = null;
  }

  get #mayHint() {
    return Boolean(this.#state?.legal.length) && !this.#moving;
  }

  /**
   * States may be skipped, so a move of mine is known by the turn having been mine.
   * @param {State} before
   * @param {State} state
   */
  #advance(before, { code, you, last, ply, seats }) {
    if (you === null || seats[you].resigned) return;
    if (before.turn !== you) {
      if (last?.seat === you) this.#judge(code, ply - 1);
    } else if (before.legal.length === 1) this.#noteForcedMove();
    else this.#judge(code, before.ply);
  }

  /** A forced move is often the price of a fault, and the fault is the thing to read about. */
  #noteForcedMove() {
    const { judged, judging } = this.#topic;
    if (this.#aside) this.#putAside(null);
    if (judging) {
      this.#topic.overtaken = true;
    } else if (judged && isFault(judged.explanation)) {
      this.#topic = this.#verdict(judged, true);
      if (!this.demonstrating) this.#card.say(this.#topic.advice);
    } else {
      const heading = drawVerdict({ verdict: "best", forced: true });
      this.#turnTo({ advice: { heading, text: "" } });
    }
  }

  /** @param {NonNullable<State["result"]>} result The fault that ended a game stays to be read. */
  #noteEnd({ scores }) {
    const { judged, judging, askAgain } = this.#topic;
    const stays = scores && (judging || askAgain || (judged && isFault(judged.explanation)));
    if (!stays) this.#turnTo({ advice: remark(scores ? "over" : "calledOff") });
    else if (this.#aside) this.#putAside(null);
  }

  /**
   * @param {Judged} judged
   * @param {boolean} overtaken I have made a forced move since, which this is not about.
   * @returns {Topic}
   */
  #verdict(judged, overtaken) {
    const { module } = this.#room;
    const advice = adviceOn(judged.explanation, module);
    const move = nameMove(judged.explanation.played[0].move, module);
    if (overtaken) advice.text = `${say("earlier", { move })} ${advice.text}`;
    return { advice, judged };
  }

  /** @param {State} state */
  #rewind({ ply, may_offer: mayOffer }) {
    const target = this.#retrying;
    // A takeback undoes one move of mine, and forced ones may have followed the one judged.
    if (target !== null && ply > target && mayOffer.includes("takeback")) {
      // Until the last request is confirmed, a second would be taken for a double tap.
      this.#takeback.then(() => this.#retrying === target && this.#askForTakeback());
      return;
    }
    this.#retrying = null;
    this.#turnTo({ advice: remark(ply === target ? "anotherTry" : "welcome") });
  }

  #tryAgain() {
    if (!this.#topic.judged) return;
    this.#retrying = this.#topic.judged.ply;
    this.#askForTakeback();
  }

  #askForTakeback() {
    this.#takeback = this.#room.ask({ type: "offer", kind: "takeback" });
  }

  /**
   * @param {string} code
   * @param {number} ply
   */
  async #judge(code, ply) {
    const waiting = this.#turnTo({ advice: remark("thinking"), judging: true });
    const topic = await api.explain(code, ply).then(
      (explanation) => this.#verdict({ ply, explanation }, Boolean(waiting.overtaken)),
      (error) => ({ advice: apology(error), askAgain: () => this.#judge(code, ply) }),
    );
    if (this.#topic !== waiting) return;
    this.#topic = topic;
    this.#draw();
  }

  async #askForHint() {
    if (!this.#state || !this.#mayHint) return;
    const waiting = this.#putAside({ advice: remark("thinking") });
    /** @type {Aside} */
    const aside = await api.hint(this.#state.code).then(
      (hint) => ({ advice: { heading: say("hint"), text: hint.where }, hint }),
      (error) => ({ advice: apology(error), failed: true }),
    );
    if (this.#aside !== waiting) return;
    this.#putAside(aside);
    this.#stage.table.annotate({ marks: aside.hint?.marks });
  }

  #tellMove() {
    if (!this.#aside?.hint) return;
    const { move, why } = this.#aside.hint;
    const heading = say("hinted", { move: nameMove(move, this.#room.module) });
    this.#putAside({ advice: { heading, text: why } });
    this.#stage.table.annotate({ moves: [{ move, tone: "good" }] });
  }

  async #demonstrate() {
    const { judged } = this.#topic;
    if (!judged || !this.#state) return;
    this.#demonstration = new AbortController();
    const { signal } = this.#demonstration;
    this.#offerButtons();
    const { table, players } = this.#stage;
    await compareLines(
      judged.explanation,
      { table, card: this.#card, module: this.#room.module },
      { bottom: this.#state.you ?? 0, players: players(), signal },
    );
    if (!signal.aborted) this.#endDemonstration();
  }

  #endDemonstration() {
    this.#turnTo(this.#topic);
  }

  /** @param {Topic} topic */
  #turnTo(topic) {
    this.#topic = topic;
    this.#putAside(null);
    return topic;
  }

  /** @param {Aside | null} aside */
  #putAside(aside) {
    if (this.#aside) this.#stage.table.annotate();
    this.#aside = aside;
    const demonstration = this.#demonstration;
    this.#demonstration = null;
    demonstration?.abort();
    this.#draw();
    if (demonstration) this.#stage.resume();
    return aside;
  }

  #draw() {
    this.#card.say((this.#aside ?? this.#topic).advice);
    this.#offerButtons();
  }

  #offerButtons() {
    const { showMe, back, tryAgain, askAgain, lastMove, whichMove, hint } = this.#buttons;
    const [topic, aside] = [this.#topic, this.#aside];
    const explanation = this.#moving || aside ? null : topic.judged?.explanation;
    const mayTakeBack = this.#state?.may_offer.includes("takeback");
    // Not `disabled`, which would lose the keyboard's focus at every turn.
    hint.ariaDisabled = `${!this.#mayHint}`;
    const wanted = [
      explanation && worthShowing(explanation) && showMe,
      explanation && isFault(explanation) && mayTakeBack && tryAgain,
      !aside && topic.askAgain && askAgain,
      aside && (topic.judged || topic.judging || topic.askAgain) && lastMove,
      aside?.hint && whichMove,
      (!aside || aside.failed) && this.#state?.status === "playing" && hint,
    ];
    this.#card.offer(this.demonstrating ? [back] : wanted.flatMap((button) => button || []));
  }
}
