/** The server's HTTP routes. Every failure is an {@link ApiError} whose message a person can read. */

import { language } from "../lib/language.js";
import { say } from "./words.js";

/** @import { Guest, Invitation, RoomOptions, Seek, State, Summary } from "./protocol.js" */
/** @import { About, Answers, Explanation, Hint, Question } from "./protocol.js" */

const TIMEOUT_MS = 15_000;

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} [status] Absent when no answer came.
   */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well succeed in a moment. */
  get transient() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }

  /** Whether the request was refused for not fitting what the server now has. */
  get conflict() {
    return this.status === 409;
  }
}

/** Fires `unauthorized` when the server does not know the guest whom a request needed. */
export const apiEvents = new EventTarget();

/** @returns {never} */
export function unreachable() {
  throw new ApiError(say("unreachable"));
}

/**
 * @param {string} address
 * @param {{method?: string, body?: object, signal?: AbortSignal}} [options] The body goes as JSON,
 *   unless it is bytes. The signal replaces the usual time limit.
 * @returns {Promise<Response>} One that is not a refusal.
 */
export async function fetchAccepted(address, { method, body, signal } = {}) {
  const json = body && !(body instanceof ArrayBuffer);
  const response = await fetch(address, {
    method,
    headers: { "Accept-Language": language, ...(json && { "Content-Type": "application/json" }) },
    body: body instanceof ArrayBuffer ? body : JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  if (response.status === 401) apiEvents.dispatchEvent(new Event("unauthorized"));
  const { error } = await response.json().catch(unreachable);
  throw new ApiError(error?.message ?? say("unreachable"), response.status);
}

/**
 * @param {string} method
 * @param {string} path What follows `/api/`.
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function request(method, path, body, signal) {
  const response = await fetchAccepted(`/api/${path}`, { method, body, signal });
  return response.status === 204 ? null : response.json().catch(unreachable);
}

export const api = {
  /** @type {() => Promise<{guest: Guest | null, signed_out?: boolean}>} */
  me: () => request("GET", "me"),
  /** @type {() => Promise<Guest>} */
  createGuest: () => request("POST", "guests", {}),
  /** @type {(name: string) => Promise<{guest: Guest}>} */
  rename: (name) => request("PATCH", "me", { name }),
  /** @type {() => Promise<{rooms: Summary[]}>} */
  myRooms: () => request("GET", "me/rooms"),
  /** @type {(options: RoomOptions) => Promise<{code: string}>} */
  createRoom: (options) => request("POST", "rooms", options),
  /** @type {(typed: string) => Promise<State>} */
  room: (typed) => request("GET", `rooms/${encodeURIComponent(typed)}`),
  /** @type {(code: string) => Promise<Invitation>} */
  invitation: (code) => request("GET", `rooms/${code}/invitation`),
  /** @type {(game: string, rated: boolean) => Promise<Seek>} */
  meetSeeker: (game, rated) => request("POST", "seeks", { game, rated, wait: false }),
  /** @type {(code: string, ply: number) => Promise<Explanation>} */
  explain: (code, ply) => request("POST", `rooms/${code}/coach`, { ask: "explain", ply }),
  /** @type {(code: string) => Promise<Hint>} */
  hint: (code) => request("POST", `rooms/${code}/coach`, { ask: "hint" }),
  /** @type {<Q extends Question>(about: About, question: Q) => Promise<Answers[Q["ask"]]>} */
  engine: (about, question) => request("POST", "engine", { ...about, ...question }),
};

/**
 * For a request that will be repeated anyway: `request(…).catch(nullIfTransient)`.
 * @param {unknown} error
 */
export function nullIfTransient(error) {
  if (error instanceof ApiError && error.transient) return null;
  throw error;
}

/** @param {unknown} error A failed request has words for a person; anything else is thrown on. */
export function explainFailure(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}
