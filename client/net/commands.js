/** What a person has asked of a room, kept until the server has confirmed or refused it. */

import { inTab } from "../lib/storage.js";
import { entropy } from "./entropy.js";

/** @import { ClientMessage, State } from "./protocol.js" */

/**
 * @typedef {object} Command
 * @property {ClientMessage} message
 * @property {string} id By which the server obeys it once, however often it is sent.
 * @property {number} number The game that it is for.
 * @property {number} [step] The position that it is for, if it would mean something else in another.
 */

const ID_LENGTH = 12;
const ABOUT_A_POSITION = ["offer", "answer", "withdraw", "claim", "stand_in", "pass_round"];

/** @param {ClientMessage} message Equal for two taps on one button, whatever entropy each drew. */
const gist = (message) => JSON.stringify({ ...message, entropy: undefined });

/** One command is out at a time, so they take effect in order. A reload does not lose them. */
export class Commands {
  /** @type {Command[]} */
  #queue;
  /** @type {Map<string, ((done: boolean) => void)[]>} By id. */
  #askers = new Map();
  /** @type {string | null} */
  #storageKey;
  #send;

  /**
   * @param {string} code
   * @param {(message: ClientMessage) => void} send
   */
  constructor(code, send) {
    this.#storageKey = `dvorik.commands.${code}`;
    this.#queue = JSON.parse(inTab.get(this.#storageKey) ?? "[]");
    this.#send = send;
  }

  get waiting() {
    return this.#queue.map(({ message }) => message);
  }

  /**
   * @param {ClientMessage} message
   * @param {State} state What the person was looking at.
   * @returns {Promise<boolean>} Whether it was done.
   */
  add(message, { number, step, joinable }) {
    const last = this.#queue.at(-1);
    const repeated = last?.number === number && gist(last.message) === gist(message);
    const id = repeated ? last.id : entropy().slice(0, ID_LENGTH);
    if (!repeated) {
      // A late friend who takes a seat starts another game under the same number.
      const bound = joinable || ABOUT_A_POSITION.includes(message.type);
      this.#queue.push({ message, id, number, ...(bound && { step }) });
      this.#save();
      // Without the step at first: a move that merely crosses it on the wire should not undo it.
      if (!last) this.#send(Object.assign({ id, number }, message));
    }
    return new Promise((resolve) => {
      this.#askers.set(id, [...(this.#askers.get(id) ?? []), resolve]);
    });
  }

  sendFirst() {
    if (this.#queue.length === 0) return;
    const { message, ...ticket } = this.#queue[0];
    this.#send({ ...message, ...ticket });
  }

  /**
   * @param {string} id
   * @param {boolean} done
   * @returns {boolean} False for a second answer to a command that was sent twice.
   */
  settle(id, done) {
    if (this.#queue[0]?.id !== id) return false;
    this.#queue.shift();
    this.#save();
    this.#tell(id, done);
    this.sendFirst();
    return true;
  }

  /** Whoever has left the room would not expect these to be sent on coming back. */
  stopSaving() {
    if (this.#storageKey) inTab.remove(this.#storageKey);
    this.#storageKey = null;
  }

  abandon() {
    this.stopSaving();
    for (const { id } of this.#queue.splice(0)) this.#tell(id, false);
  }

  /** @type {(id: string, done: boolean) => void} */
  #tell(id, done) {
    for (const resolve of this.#askers.get(id) ?? []) resolve(done);
    this.#askers.delete(id);
  }

  #save() {
    if (!this.#storageKey) return;
    if (this.#queue.length) inTab.set(this.#storageKey, JSON.stringify(this.#queue));
    else inTab.remove(this.#storageKey);
  }
}
