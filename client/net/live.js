/**
 * The tab's one socket, and the topics that it carries. While a room is open it is that room's
 * socket, so each visit to a room begins on a fresh one, and hears nothing of the last.
 */

import { nullIfTransient } from "./api.js";
import { guest, guestEvents, lookUpGuest } from "./guest.js";
import { LiveSocket } from "./socket.js";

/** @import { ServerMessage } from "./protocol.js" */
/** @import { SocketListener } from "./socket.js" */

/**
 * @typedef {object} Topic
 * @property {Set<(data: any) => void>} listeners
 * @property {boolean} shared Whether it is for those who are not guests as well.
 * @property {boolean} [asked] On the present connection.
 * @property {unknown} [data]
 */

const ASK_AGAIN_MS = 3000;
const PASSING_REFUSALS = ["unavailable", "rate_limited"];

/** @type {Map<string, Topic>} */
const topics = new Map();
/** @type {{socket: LiveSocket, close?: () => void} | null} A room closes its own. */
let carrier = null;
let [settling, askingAgain] = [0, 0];

/**
 * Hear a topic now and whenever it changes, across reconnects and changes of guest.
 * @param {string} name
 * @param {(data: any) => void} listener
 * @param {AbortSignal} [signal]
 * @param {{shared?: boolean}} [options] Any topic that is not shared waits until there is a guest.
 */
export function subscribe(name, listener, signal, { shared = false } = {}) {
  if (signal?.aborted) return;
  /** @type {Topic} */
  const topic = topics.get(name) ?? { listeners: new Set(), shared };
  topics.set(name, topic);
  topic.listeners.add(listener);
  signal?.addEventListener("abort", () => {
    topic.listeners.delete(listener);
    settleSoon();
  });
  if (topic.data !== undefined)
    queueMicrotask(() => signal?.aborted || topic.data === undefined || listener(topic.data));
  settleSoon();
}

/**
 * Move the tab to a room's socket, until `signal` is aborted.
 * @param {string} code As it stands in an address.
 * @param {SocketListener} listener
 * @param {AbortSignal} signal
 */
export function connectToRoom(code, listener, signal) {
  return carry(`/${code}`, listener, signal).socket;
}

/** @type {(path: string, room: SocketListener | null, signal: AbortSignal) => NonNullable<typeof carrier>} */
function carry(path, room, signal) {
  // A room that has been left keeps its socket for a moment if it still has something to say.
  if (carrier?.close) carrier.close();
  else for (const [topic, { asked }] of topics) if (asked) send("unsubscribe", topic);
  /** @type {SocketListener} */
  const listener = {
    opened() {
      if (carrier === own) askAfresh();
      if (!room) own.socket.probe(); // A topic may be slow to give a sign of life.
    },
    receive(message) {
      const forTopic = "topic" in message;
      if (carrier === own) receive(message);
      if (!forTopic) room?.receive(message);
    },
    silent: (is) => room?.silent(is),
    lost: () => room?.lost(),
    ended(why) {
      if (room) room.ended(why);
      else lookUpGuest().then(() => own.close?.(), nullIfTransient);
    },
  };
  /** @type {NonNullable<typeof carrier>} */
  const own = { socket: new LiveSocket(path, listener, signal) };
  signal.addEventListener("abort", () => {
    if (carrier === own) carrier = null;
    settleSoon();
  });
  carrier = own;
  return own;
}

/** @param {ServerMessage} message */
function receive(message) {
  if (message.type === "topic") {
    const topic = topics.get(message.topic);
    if (topic) topic.data = message.data;
    for (const listener of topic?.listeners ?? []) listener(message.data);
  } else if (message.type === "error") {
    if (!PASSING_REFUSALS.includes(message.code)) return;
    clearTimeout(askingAgain);
    askingAgain = setTimeout(askAfresh, ASK_AGAIN_MS);
  }
}

/** @type {(type: "subscribe" | "unsubscribe", topic: string) => boolean} */
function send(type, topic) {
  return carrier?.socket.send({ type, topic }) ?? false;
}

function askAfresh() {
  for (const topic of topics.values()) topic.asked = false;
  settle();
}

/** Not at once, so that what one page gives up and the next one wants is kept. */
function settleSoon() {
  clearTimeout(settling);
  settling = setTimeout(settle);
}

/** Make the socket and its subscriptions agree with what is wanted. */
function settle() {
  let needed = false;
  for (const [name, topic] of topics) {
    if (topic.listeners.size === 0) {
      if (topic.asked) send("unsubscribe", name);
      topics.delete(name);
    } else if (topic.shared || guest) {
      needed = true;
      topic.asked ||= send("subscribe", name);
    }
  }
  if (!needed) carrier?.close?.();
  else if (!carrier) {
    const life = new AbortController();
    carry("", null, life.signal).close = () => life.abort();
  }
}

let guestId = guest?.id;
guestEvents.addEventListener("change", () => {
  if (guest?.id === guestId) return;
  guestId = guest?.id;
  for (const topic of topics.values()) if (!topic.shared) topic.data = undefined;
  // A socket is for whoever the cookie named when it opened. A room sees to its own.
  carrier?.close?.();
  settleSoon();
});
