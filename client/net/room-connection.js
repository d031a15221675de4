/** Talking to one room: what has been asked stays asked, across reconnects, until it is answered. */

import { Commands } from "./commands.js";
import { connectToRoom } from "./live.js";

/** @import { ChatLine, ClientMessage, History, Refusal, ServerMessage, State } from "./protocol.js" */
/** @import { Ending } from "./socket.js" */

const PASSING_REFUSALS = ["unavailable", "rate_limited"];
const ASK_AGAIN_MS = 1000;
const SLOW_ANSWER_MS = 1000;
/** How long the socket outlives its page for the sake of a command. */
const LINGER_MS = 4000;

/**
 * @typedef {object} RoomListener
 * @property {(state: State) => void} state
 * @property {(history: History) => void} history
 * @property {(line: ChatLine) => void} chat
 * @property {(refusal: Refusal) => void} refused
 * @property {() => void} moveDropped The move given to `play` will never be played.
 * @property {() => void} changed `online`, `spectators` or `waiting` may have.
 * @property {() => void} resumed Messages may have been lost: send again what is still wanted.
 * @property {(why: Ending) => void} ended
 * @property {(messages: ClientMessage[]) => void} unanswered The page was left, and these given up.
 */

export class RoomConnection {
  /** False while the server is lost, or is slow to answer. */
  online = true;
  spectators = 0;
  /** The spectators as last counted on this socket, which may be before its first state. */
  #counted = 0;
  /** @type {State | null} */
  #state = null;
  /** @type {{type: "move", step: number, move: string, spent: number} | null} */
  #unconfirmed = null;
  /** @type {{step: number, resolve: (guide: unknown) => void}[]} */
  #guideRequests = [];
  #connected = false;
  // By the wall clock, which unlike `performance.now` keeps going while a phone sleeps.
  #heardAt = 0;
  #stepSince = 0;
  /** @type {number | null} */
  #lostAt = null;
  #askAgain = 0;
  #slowAnswer = 0;
  #life = new AbortController();
  /** @type {RoomListener | null} Null once the page has been left. */
  #listener;
  #unanswered;
  #commands;
  #socket;

  /**
   * @param {string} code
   * @param {RoomListener} listener
   * @param {AbortSignal} signal
   */
  constructor(code, listener, signal) {
    this.#listener = listener;
    this.#unanswered = listener.unanswered;
    this.#commands = new Commands(code, (message) => this.#sendExpectingAnswer(message));
    this.#socket = connectToRoom(
      code,
      {
        receive: (message) => this.#receive(message),
        silent: (is) => this.#setOnline(this.#connected && !is),
        lost: () => {
          this.#disconnect();
          this.#lostAt ??= Date.now();
          this.#setOnline(false);
        },
        ended: (why) => {
          this.close();
          this.#listener?.ended(why);
        },
      },
      this.#life.signal,
    );
    document.addEventListener("visibilitychange", () => this.#tellVisibility(), { signal });
    signal.addEventListener("abort", () => this.#leave());
  }

  /** Milliseconds since the latest state: how long the clocks have run, heard from or not. */
  get elapsed() {
    return Math.max(0, Date.now() - this.#heardAt);
  }

  /** The same, but it stands still while the server cannot be heard: who is away may be back. */
  get age() {
    return Math.max(0, (this.#lostAt ?? Date.now()) - this.#heardAt);
  }

  get lost() {
    return this.#lostAt !== null;
  }

  get closed() {
    return this.#life.signal.aborted;
  }

  /** What `ask` has been given, and the server has not yet answered. */
  get waiting() {
    return this.#commands.waiting;
  }

  /**
   * Send a command, again and again if need be. It is obeyed once at most, and in no later game.
   * @param {ClientMessage} message
   * @returns {Promise<boolean>} True once it is confirmed, false once it is refused or given up.
   */
  async ask(message) {
    if (!this.#state || this.closed) return false;
    return this.#commands.add(message, this.#state);
  }

  /** @param {ClientMessage} message Sent once, for a caller that sends it again on `resumed`. */
  send(message) {
    return this.#socket.send(message);
  }

  /** Open a fresh socket, which is when a seat takes its guest's new name. */
  reopen() {
    this.#disconnect();
    this.#socket.reopen();
  }

  close() {
    clearTimeout(this.#askAgain);
    clearTimeout(this.#slowAnswer);
    this.#commands.abandon();
    this.#life.abort();
  }

  /** @param {string} move */
  play(move) {
    if (!this.#state || this.#unconfirmed) return;
    const spent = Math.max(0, Date.now() - this.#stepSince);
    const message = /** @type {const} */ ({ type: "move", step: this.#state.step, move, spent });
    this.#unconfirmed = message;
    this.#sendExpectingAnswer(message);
  }

  /** @returns {Promise<unknown>} The guide for the present step, or null if play has moved on. */
  guide() {
    return new Promise((resolve) => {
      this.#guideRequests.push({ step: this.#state?.step ?? 0, resolve });
      this.send({ type: "guide" });
    });
  }

  /** @param {ClientMessage} message Held back until a socket has its first state. */
  #sendExpectingAnswer(message) {
    if (!this.#connected) return;
    this.send(message);
    clearTimeout(this.#slowAnswer);
    this.#slowAnswer = setTimeout(() => {
      if (this.#unconfirmed || this.waiting.length) this.#socket.probeUrgently();
    }, SLOW_ANSWER_MS);
  }

  /** @param {boolean} online */
  #setOnline(online) {
    this.online = online;
    this.#listener?.changed();
  }

  #disconnect() {
    this.#connected = false;
    this.#counted = 0;
  }

  #leave() {
    this.#listener = null;
    this.#commands.stopSaving();
    if (this.waiting.length === 0) return this.close();
    setTimeout(() => {
      if (this.waiting.length) this.#unanswered(this.waiting);
      this.close();
    }, LINGER_MS);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "state") this.#receiveState(message);
    else if (message.type === "error") this.#receiveRefusal(message);
    else if (message.type === "ack") {
      if (this.#commands.settle(message.id, true)) this.#listener?.changed();
    } else if (message.type === "chat") this.#listener?.chat(message);
    else if (message.type === "history") this.#listener?.history(message);
    else if (message.type === "spectators") {
      this.spectators = this.#counted = message.count;
      this.#listener?.changed();
    } else if (message.type === "guide") {
      const due = this.#guideRequests.filter(({ step }) => step <= message.step);
      this.#guideRequests = this.#guideRequests.filter(({ step }) => step > message.step);
      for (const { step, resolve } of due) resolve(step === message.step ? message.guide : null);
    }
  }

  /** @param {State} state */
  #receiveState(state) {
    this.#heardAt = Date.now();
    this.#lostAt = null;
    if (state.step !== this.#state?.step) this.#stepSince = this.#heardAt;
    this.#state = state;
    if (this.#unconfirmed?.step !== state.step) this.#unconfirmed = null;
    if (!this.#connected) {
      this.#connected = true;
      this.spectators = this.#counted;
      this.#setOnline(true);
      this.#resume();
    }
    this.#listener?.state(state);
    if (state.status !== "playing") this.#dropMove();
  }

  /** @param {Refusal & {id?: string}} refusal */
  #receiveRefusal(refusal) {
    const { id, code } = refusal;
    if (id && code !== "unavailable") {
      if (!this.#commands.settle(id, false)) return;
    } else if (PASSING_REFUSALS.includes(code)) {
      clearTimeout(this.#askAgain);
      this.#askAgain = setTimeout(() => {
        this.#resume();
        if (this.#state) this.#listener?.state(this.#state);
      }, ASK_AGAIN_MS);
    } else if (code !== "not_allowed") {
      this.#dropMove();
    }
    this.#listener?.refused(refusal);
  }

  /** The server sends no notifications of a room that is in view. */
  #tellVisibility() {
    this.send({ type: "visibility", hidden: document.hidden });
  }

  #resume() {
    if (document.hidden) this.#tellVisibility();
    if (this.#unconfirmed) this.send(this.#unconfirmed);
    if (this.#guideRequests.length) this.send({ type: "guide" });
    this.#commands.sendFirst();
    this.#listener?.resumed();
  }

  #dropMove() {
    if (!this.#unconfirmed) return;
    this.#unconfirmed = null;
    this.#listener?.moveDropped();
  }
}
