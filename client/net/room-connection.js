/** Talking to one room: what has been asked stays asked, across reconnects, until it is answered. */

import { RoomSocket } from "./socket.js";

/** @import { ClientMessage, History, Refusal, ServerMessage, State } from "./protocol.js" */

const PASSING_REFUSALS = ["unavailable", "rate_limited"];
const ASK_AGAIN_MS = 1000;
const SLOW_ANSWER_MS = 1000;

/**
 * @typedef {object} RoomListener
 * @property {(state: State) => void} state
 * @property {(history: History) => void} history
 * @property {(count: number) => void} spectators
 * @property {(refusal: Refusal) => void} refused
 * @property {() => void} moveDropped The move given to `play` will never be played.
 * @property {(connected: boolean) => void} connected
 * @property {() => void} resumed Messages may have been lost: send again what is still wanted.
 * @property {() => void} missing
 */

export class RoomConnection {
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
  #socket;
  #listener;

  /**
   * @param {string} code
   * @param {RoomListener} listener
   * @param {AbortSignal} signal
   */
  constructor(code, listener, signal) {
    this.#listener = listener;
    const lost = () => {
      this.#connected = false;
      this.#lostAt ??= Date.now();
      listener.connected(false);
    };
    const silent = (/** @type {boolean} */ is) => listener.connected(this.#connected && !is);
    this.#socket = new RoomSocket(
      code,
      { receive: (message) => this.#receive(message), silent, lost, missing: listener.missing },
      signal,
    );
    signal.addEventListener("abort", () => clearTimeout(this.#askAgain));
  }

  /** Milliseconds since the latest state. It stands still while the server cannot be heard. */
  get age() {
    return Math.max(0, (this.#lostAt ?? Date.now()) - this.#heardAt);
  }

  /** @param {ClientMessage} message */
  send(message) {
    return this.#socket.send(message);
  }

  /** Open a fresh socket, which is when a seat takes its guest's new name. */
  reopen() {
    this.#connected = false;
    this.#socket.reopen();
  }

  /** @param {string} move */
  play(move) {
    if (!this.#state || this.#unconfirmed) return;
    const spent = Math.max(0, Date.now() - this.#stepSince);
    const message = /** @type {const} */ ({ type: "move", step: this.#state.step, move, spent });
    this.#unconfirmed = message;
    this.send(message);
    setTimeout(() => this.#unconfirmed === message && this.#socket.probeUrgently(), SLOW_ANSWER_MS);
  }

  /** @returns {Promise<unknown>} The guide for the present step, or null if play has moved on. */
  guide() {
    return new Promise((resolve) => {
      this.#guideRequests.push({ step: this.#state?.step ?? 0, resolve });
      this.send({ type: "guide" });
    });
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "state") this.#receiveState(message);
    else if (message.type === "error") this.#receiveRefusal(message);
    else if (message.type === "history") this.#listener.history(message);
    else if (message.type === "spectators") this.#listener.spectators(message.count);
    else if (message.type === "guide") {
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
      this.#listener.connected(true);
      this.#listener.spectators(0);
      this.#resume();
    }
    this.#listener.state(state);
    if (state.status !== "playing") this.#dropMove();
  }

  /** @param {Refusal} refusal */
  #receiveRefusal(refusal) {
    if (PASSING_REFUSALS.includes(refusal.code)) {
      clearTimeout(this.#askAgain);
      this.#askAgain = setTimeout(() => {
        this.#resume();
        if (this.#state) this.#listener.state(this.#state);
      }, ASK_AGAIN_MS);
    } else if (refusal.code !== "not_allowed") {
      this.#dropMove();
    }
    this.#listener.refused(refusal);
  }

  #resume() {
    if (this.#unconfirmed) this.send(this.#unconfirmed);
    if (this.#guideRequests.length) this.send({ type: "guide" });
    this.#listener.resumed();
  }

  #dropMove() {
    if (!this.#unconfirmed) return;
    this.#unconfirmed = null;
    this.#listener.moveDropped();
  }
}
