/** The chip that watches a game's dice or cards, and says afterwards whether they check out. */

import { html } from "../../lib/dom.js";
import { h, mount } from "../../lib/render.js";
import { request } from "../../net/api.js";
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

export class FairPlay {
  element = html("button", {
    type: "button",
    class: "ui-chip fair-chip",
    "aria-haspopup": "dialog",
    onclick: () => this.explain(),
  });
  /** @type {{redraw: () => void} | null} */
  #dialog = null;
  /** @type {FairState | null} */
  #latest = null;
  /** @type {Promise<Witness<unknown, unknown> | null> | null} */
  #loading = null;
  /** @type {{state: FairState, notes: Notes, witness: Witness<unknown, unknown>} | null} */
  #game = null;
  /** @type {Standing} */
  #standing = { grade: "pending" };
  #redraw = mount(this.element, () => this.#label());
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

  explain() {
    if (this.#standing.grade === "unchecked") this.#check();
    this.#dialog = openDialog({ title: say("title"), content: () => this.#details() });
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
    const opener = state.result ? witness.nextOpener(state) : null;
    this.#game = { state, witness, notes: this.#memory.note(state, sights, opener) };
    if (state.status !== "over") this.#stand({ grade: "pending" });
    else if (!sameGame || before.status !== "over") this.#check();
  }

  async #check() {
    if (!this.#game) return;
    const { state, notes, witness } = this.#game;
    const { number, you: seat, fair } = state;
    const excused = state.clock?.kind === "days" && number === 1 && seat === state.host;
    const evidence = {
      notes,
      seat,
      excused,
      sent: this.#memory.sentFor(number),
      secret: fair.secret,
    };
    this.#stand({ grade: "checking" });
    /** @type {Standing} */
    const standing = await Promise.all([import("./check.js"), request("GET", this.#path(number))])
      .then(([{ check }, record]) => check(witness, record, evidence))
      .catch(() => ({ grade: "unchecked" }));
    // An alarm is raised even if the next game has begun meanwhile.
    if (standing.grade === "failed") toast(say("alarm"));
    if (this.#game.state.number !== number) return;
    this.#stand(standing);
    if (standing.grade === "passed") announce(say("passed", { what: standing.what }));
  }

  /** @param {number} number */
  #path(number) {
    return `rooms/${this.#code}/games/${number}`;
  }

  /** @param {Standing} standing */
  #stand(standing) {
    this.#standing = standing;
    this.element.dataset.grade = standing.grade;
    this.#redraw();
    this.#dialog?.redraw();
  }

  #label() {
    if (!this.#game) return null;
    const { grade } = this.#standing;
    const what = "what" in this.#standing ? this.#standing.what : "";
    const text = grade === "pending" ? this.#game.witness.label : say(grade, { what });
    return [shield(grade), h("span", text)];
  }

  #details() {
    if (!this.#game) return null;
    const { state, notes, witness } = this.#game;
    const record = `/api/${this.#path(state.number)}`;
    return explain(this.#standing, state, {
      commitment: notes.commitment,
      subject: witness.subject,
      record,
    });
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
