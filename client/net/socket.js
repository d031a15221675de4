/** A socket that stays open: through sleep, a change of network and a restart of the server. */

import { language } from "../lib/language.js";

/** @import { ClientMessage, ServerMessage } from "./protocol.js" */

const SIGNED_OUT = 4401;
const NO_SUCH_ROOM = 4404;
const HEARTBEAT_MS = 15_000;
const HEARTBEAT_OUTSIDE_ROOM_MS = 180_000;
const SILENCE_MS = 8000;
const PROMPT_ANSWER_MS = 300;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 6000;

/** @typedef {"noRoom" | "signedOut"} Ending */

/**
 * @typedef {object} SocketListener
 * @property {() => void} [opened]
 * @property {(message: ServerMessage) => void} receive
 * @property {(silent: boolean) => void} silent An urgent probe is unanswered, or is so no longer.
 * @property {() => void} lost Whatever was sent lately may not have arrived.
 * @property {(why: Ending) => void} ended There will be no more attempts.
 */

export class LiveSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #silence = 0;
  #silenceNotice = 0;
  #ended = false;
  #url;
  #listener;

  /**
   * @param {string} path What follows `/ws`: a slash and the code of a room, or nothing.
   * @param {SocketListener} listener
   * @param {AbortSignal} signal
   */
  constructor(path, listener, signal) {
    this.#url = `${location.origin.replace("http", "ws")}/ws${path}?lang=${language}`;
    this.#listener = listener;
    const wake = () => (this.#socket ? this.probe() : this.reopen());
    const heartbeat = setInterval(
      () => this.probe(),
      path ? HEARTBEAT_MS : HEARTBEAT_OUTSIDE_ROOM_MS,
    );
    addEventListener("online", wake, { signal });
    // A server on this machine or network may still answer a browser that calls itself offline.
    addEventListener("offline", () => this.probeUrgently(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#end();
    });
    this.reopen();
  }

  /**
   * @param {ClientMessage} message
   * @returns {boolean} False if there is no connection to send it on.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** A socket can die without closing, so ask for a sign of life, and give up on it if none comes. */
  probe() {
    if (this.send({ type: "ping" })) this.#expectAnswer();
  }

  /** Probe when trouble is likely, and tell of a silence long before giving up on the socket. */
  probeUrgently() {
    this.probe();
    if (this.#socket)
      this.#silenceNotice ||= setTimeout(() => this.#listener.silent(true), PROMPT_ANSWER_MS);
  }

  reopen() {
    if (this.#ended) return;
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => this.#listener.opened?.();
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      if (this.#silenceNotice) this.#listener.silent(false);
      this.#stopExpecting();
      if (message.type === "state" || message.type === "topic") this.#failures = 0;
      this.#listener.receive(message);
    };
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_ROOM && code !== SIGNED_OUT) return this.#retryLater();
      this.#end();
      this.#listener.ended(code === SIGNED_OUT ? "signedOut" : "noRoom");
    };
  }

  #retryLater() {
    this.#hangUp();
    // Jitter keeps a restarted server from meeting all its clients in the same instant.
    const ceiling = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.reopen(), ceiling * (0.5 + Math.random() / 2));
    this.#listener.lost();
  }

  #expectAnswer() {
    this.#silence ||= setTimeout(() => this.#retryLater(), SILENCE_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#silence);
    clearTimeout(this.#silenceNotice);
    this.#silence = 0;
    this.#silenceNotice = 0;
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#stopExpecting();
    if (!this.#socket) return;
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #end() {
    this.#ended = true;
    this.#hangUp();
  }
}
