/** What this browser was promised, sent and shown, kept where the server cannot change it. */

import { onDevice } from "../../lib/storage.js";

/** @import { FairState } from "./contract.js" */

const SENT_KEY = "dvorik.fair.sent";
const GAME_PREFIX = "dvorik.fair.game.";
const SENT_KEPT = 100;
const GAMES_KEPT = 30;

/**
 * @typedef {object} Notes
 * @property {number} at When they were last written.
 * @property {string} commitment The first one shown for this game.
 * @property {boolean} early Whether it was shown before the game ended.
 * @property {number | null} [opener] Who was due to open after the game before, if that is known.
 * @property {string[]} [entropy] As shown when play began.
 * @property {number[]} [computers] The seats that the computer held then.
 * @property {string[]} sights Each as JSON.
 */

/** @typedef {{game: string, commitment: string, entropy: string}} Sent */

export class Memory {
  /** @type {Map<number, Notes>} */
  #notes = new Map();
  /** @type {Sent[]} This page's own, in case storage is full. */
  #sent = [];
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  /**
   * @param {FairState} state
   * @param {unknown[]} sights
   * @param {number | null} nextOpener Once the game is over.
   * @returns {Notes}
   */
  note({ number, status, seats, fair }, sights, nextOpener) {
    const notes = this.#open(number, fair.commitment, status !== "over");
    if (status !== "waiting" && (!notes.entropy || friendSatDown(notes, fair.entropy))) {
      notes.entropy = fair.entropy;
      notes.computers = seats.flatMap(({ kind }, seat) => (kind === "computer" ? [seat] : []));
      notes.sights = [];
    }
    // One who opens a finished game has seen nothing that the record could contradict.
    const fresh = notes.early ? sights.map((sight) => JSON.stringify(sight)) : [];
    notes.sights = [...new Set([...notes.sights, ...fresh])];
    if (number === 1) notes.opener = null;
    this.#save(number, notes);
    if (fair.next_commitment) {
      const next = this.#open(number + 1, fair.next_commitment, true);
      next.opener = nextOpener;
      this.#save(number + 1, next);
    }
    return notes;
  }

  /**
   * @param {string} entropy
   * @param {FairState} state The latest that had come when it was sent.
   */
  noteSent(entropy, { number, fair }) {
    const game = this.#name(fair.next_commitment ? number + 1 : number);
    const sent = { game, commitment: fair.next_commitment ?? fair.commitment, entropy };
    this.#sent = [...this.#sent, sent].slice(-SENT_KEPT);
    write(SENT_KEY, [...(read(SENT_KEY) ?? []), sent].slice(-SENT_KEPT));
  }

  /**
   * @param {number} number
   * @returns {Sent[]} From every tab of this browser.
   */
  sentFor(number) {
    const all = [...this.#sent, ...(read(SENT_KEY) ?? [])];
    return all.filter(({ game }) => game === this.#name(number));
  }

  /** @param {number} number */
  #name(number) {
    return `${this.#code}.${number}`;
  }

  /**
   * @param {number} number
   * @param {string} commitment
   * @param {boolean} early
   * @returns {Notes}
   */
  #open(number, commitment, early) {
    const known = this.#notes.get(number) ?? read(GAME_PREFIX + this.#name(number));
    if (!known) forgetOldGames();
    return known ?? { at: 0, commitment, early, sights: [] };
  }

  /**
   * @param {number} number
   * @param {Notes} notes
   */
  #save(number, notes) {
    notes.at = Date.now();
    this.#notes.set(number, notes);
    write(GAME_PREFIX + this.#name(number), notes);
  }
}

/**
 * A late friend takes a computer's seat and the game starts afresh. No other change is lawful.
 * @param {Notes} notes
 * @param {string[]} now
 */
function friendSatDown({ entropy = [], computers = [] }, now) {
  const changed = [...now.keys()].filter((seat) => now[seat] !== entropy[seat]);
  return changed.length > 0 && changed.every((seat) => computers.includes(seat));
}

function forgetOldGames() {
  const games = onDevice
    .keys()
    .filter((key) => key.startsWith(GAME_PREFIX))
    .map((key) => ({ key, at: read(key)?.at ?? 0 }))
    .sort((a, b) => b.at - a.at);
  for (const { key } of games.slice(GAMES_KEPT - 1)) onDevice.remove(key);
}

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(onDevice.get(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  onDevice.set(key, JSON.stringify(value));
}
