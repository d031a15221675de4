/** The coach at my side during a game: a verdict on each of my moves, and hints. */

import { adviceOn, apology, coachCard } from "../../features/coach/card.js";
import { compareLines, worthShowing } from "../../features/coach/comparison.js";
import { drawVerdict, isFault, nameMove } from "../../features/coach/index.js";
import { say } from "../../features/coach/words.js";
import { playersOf, sceneOf } from "../../features/table/players.js";
import { api } from "../../net/api.js";

/** @import { Advice } from "../../features/coach/card.js" */
/** @import { Explanation, Hint, State } from "../../net/protocol.js" */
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
/** @typedef {{table: Table, resume: () => void}} Stage */

/** @type {(key: "welcome" | "over" | "calledOff" | "thinking" | "anotherTry") => Advice} */
const remark = (key) => ({ heading: say("coach"), text: say(key) });

export class RoomCoach {
  /** @type {State | null} */
  #state = null;
  /** @type {Topic} */
  #topic = { advice: remark("welcome") };
  /** @type {Aside | null} */
  #aside = null;
  /** @type {AbortController | null} */
  #demonstration = null;
  /** @type {Advice | null} What is said of the line that is being shown. */
  #caption = null;
  /** @type {number | null} The ply that "Try again" is on its way back to. */
  #retrying = null;
  /** The latest request that "Try again" has sent. */
  #takeback = Promise.resolve(false);
  /** A move of mine is on the wire, and a takeback now would undo that one instead. */
  #moving = false;
  #room;
  #stage;

  /**
   * @param {Room} room
   * @param {Stage} stage `resume` puts the game back on the table.
   */
  constructor(room, stage) {
    this.#room = room;
    this.#stage = stage;
  }

  view() {
    const [topic, aside] = [this.#topic, this.#aside];
    if (this.#caption)
      return coachCard(this.#caption, [[say("backToGame"), () => this.#turnTo(topic)]]);
    const judged = this.#moving || aside ? null : topic.judged;
    const hint = aside?.hint;
    const mayRetry =
      judged && isFault(judged.explanation) && this.#state?.may_offer.includes("takeback");
    const covered = aside && (topic.judged || topic.judging || topic.askAgain);
    const offersHint = (!aside || aside.failed) && this.#state?.status === "playing";
    return coachCard((aside ?? topic).advice, [
      judged &&
        worthShowing(judged.explanation) && [say("showMe"), () => this.#demonstrate(judged)],
      mayRetry && [say("tryAgain"), () => this.#tryAgain(judged)],
      !aside && topic.askAgain && [say("askAgain"), topic.askAgain],
      covered && [say("lastMove"), () => this.#putAside(null)],
      hint && [say("whichMove"), () => this.#tellMove(hint)],
      offersHint && [say("hint"), () => this.#askForHint(), { icon: "bulb", off: !this.#mayHint }],
    ]);
  }

  /** While it is true, the table is the coach's. */
  get demonstrating() {
    return this.#caption !== null;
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
  }

  moveSent() {
    this.#moving = true;
    this.#retrying = null;
  }

  moveDropped() {
    this.#moving = false;
  }

  destroy() {
    this.#demonstration?.abort();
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
  #advance(before, { code, last, ply, seats }) {
    const { you } = before; // On one device it has passed to the other side since.
    if (you === null || seats[you].resigned) return;
    if (last?.move === this.#room.module.formality) {
      if (last?.seat === you) this.#judgeQuietly(code, ply - 1);
    } else if (before.turn !== you) {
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

  /** @param {Judged} judged */
  #tryAgain({ ply }) {
    this.#retrying = ply;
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
    this.#room.redraw();
  }

  /**
   * A formality is mentioned only if it was a fault, and until then the last verdict stays.
   * @param {string} code
   * @param {number} ply
   */
  async #judgeQuietly(code, ply) {
    const explanation = await api.explain(code, ply).catch(() => null);
    if (!explanation || !isFault(explanation) || this.#state?.ply !== ply + 1) return;
    this.#topic = { advice: adviceOn(explanation, this.#room.module) };
    this.#room.redraw();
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

  /** @param {Hint} hint */
  #tellMove({ move, why }) {
    const heading = say("hinted", { move: nameMove(move, this.#room.module) });
    this.#putAside({ advice: { heading, text: why } });
    this.#stage.table.annotate({ moves: [{ move, tone: "good" }] });
  }

  /** @param {Judged} judged */
  async #demonstrate({ explanation }) {
    this.#demonstration = new AbortController();
    const { signal } = this.#demonstration;
    const { state, redraw } = this.#room;
    const setting = { bottom: sceneOf(state).bottom, players: playersOf(state), signal };
    await compareLines(this.#stage.table, explanation, setting, (caption) => {
      this.#caption = caption;
      redraw();
    });
    if (!signal.aborted) this.#turnTo(this.#topic);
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
    if (this.demonstrating) {
      this.#demonstration?.abort();
      this.#caption = null;
      this.#stage.resume();
    }
    return aside;
  }
}
