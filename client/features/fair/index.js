/** The chip that watches a game's dice or cards, and says afterwards whether they check out. */

import { fill, html } from "../../lib/dom.js";
import { loadStyles } from "../../net/loading.js";
import { openDialog } from "../../ui/dialog.js";
import { announce, toast } from "../../ui/toast.js";
import { explain, shield } from "./explanation.js";
import { Memory } from "./memory.js";
import { say } from "./words.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Verdict } from "./check.js" */
/** @import { FairState, Witness } from "./contract.js" */
/** @import { Notes } from "./memory.js" */

/** @typedef {{grade: "pending" | "checking" | "unchecked"} | Verdict} Standing */

const FETCH_TIMEOUT_MS = 15_000;

export class FairPlay {
  element = html("button", {
    type: "button",
    class: "ui-chip fair-chip",
    "aria-haspopup": "dialog",
    hidden: true,
    onclick: () => this.#open(),
  });
  #details = html("div", { class: "fair-details" });
  /** @type {FairState | null} */
  #latest = null;
  /** @type {Promise<Witness<unknown, unknown> | null> | null} */
  #loading = null;
  /** @type {{state: FairState, notes: Notes, witness: Witness<unknown, unknown>} | null} */
  #game = null;
  /** @type {Standing} */
  #standing = { grade: "pending" };
  #memory;
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    this.#memory = new Memory(code);
  }

  /** @param {State} given Every state, as soon as it comes. A game without chance shows no chip. */
  show(given) {
    const state = /** @type {FairState} */ (given);
    if (!state.fair) return;
    this.#latest = state;
    this.#loading ??= loadWitness(state.game);
    this.#loading.then((witness) => witness && this.#watch(state, witness));
  }

  /** @param {string} entropy Sent with `sit` or `rematch`, after the last state given to `show`. */
  noteEntropy(entropy) {
    if (this.#latest) this.#memory.noteSent(entropy, this.#latest);
  }

  /**
   * @param {FairState} state
   * @param {Witness<unknown, unknown>} witness
   */
  #watch(state, witness) {
    const before = this.#game?.state;
    const sameGame = before?.number === state.number;
    const oneMoveOn = sameGame && state.step === before.step + 1 && state.ply === before.ply + 1;
    const sights = state.view ? witness.notice(state, oneMoveOn ? before : null) : [];
    this.#game = { state, witness, notes: this.#memory.note(state, sights) };
    if (state.status !== "over") this.#stand({ grade: "pending" });
    else if (!sameGame || before.status !== "over") this.#check();
  }

  async #check() {
    if (!this.#game) return;
    const { state, notes, witness } = this.#game;
    const { number, you: seat, fair } = state;
    const evidence = { notes, seat, sent: this.#memory.sentFor(number), secret: fair.secret };
    this.#stand({ grade: "checking" });
    /** @type {Standing} */
    const standing = await Promise.all([import("./check.js"), fetchRecord(this.#address(number))])
      .then(([{ check }, record]) => check(witness, record, evidence))
      .catch(() => ({ grade: "unchecked" }));
    // An alarm is raised even if the next game has begun meanwhile.
    if (standing.grade === "failed") toast(say("alarm"));
    if (this.#game.state.number !== number) return;
    this.#stand(standing);
    if (standing.grade === "passed") announce(say("passed", { what: standing.what }));
  }

  /** @param {number} number */
  #address(number) {
    return `/api/rooms/${this.#code}/games/${number}`;
  }

  /** @param {Standing} standing */
  #stand(standing) {
    if (!this.#game) return;
    this.#standing = standing;
    if (this.#details.isConnected) this.#explain();
    const { grade } = standing;
    if (this.element.dataset.grade === grade) return;
    const what = "what" in standing ? standing.what : "";
    const text = grade === "pending" ? this.#game.witness.label : say(grade, { what });
    fill(this.element, shield(grade), html("span", {}, text));
    this.element.dataset.grade = grade;
    this.element.hidden = false;
  }

  #open() {
    if (this.#standing.grade === "unchecked") this.#check();
    this.#explain();
    openDialog({ title: say("title"), content: [this.#details] });
  }

  #explain() {
    if (!this.#game) return;
    const { state, notes } = this.#game;
    const address = this.#address(state.number);
    fill(this.#details, ...explain(this.#standing, state, notes.commitment, address));
  }
}

/**
 * @param {string} game
 * @returns {Promise<Witness<unknown, unknown> | null>} Null if it cannot be had: play goes on.
 */
function loadWitness(game) {
  const styles = loadStyles(new URL("./fair.css", import.meta.url));
  return Promise.all([import(`../../games/${game}/fair.js`), styles]).then(
    ([module]) => module.default,
    () => null,
  );
}

/** @param {string} address */
async function fetchRecord(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The record was refused with ${response.status}`);
  return response.json();
}
