/** The Durak board: which moment is on show, and what a tap on a card or a button means. */

import { fill, html } from "../../lib/dom.js";
import { CardTable } from "./card-table.js";
import { listenToHand, redrawHand } from "./hand.js";
import { attackToBeat, cardOf, sortedHand, withMove } from "./view.js";
import { cardName, say } from "./words.js";

/** @import { Annotation, BoardHost, Scene } from "../contract.js" */
/** @import { View } from "./view.js" */

/** How long a card that closes a round stays on the table, so that everyone sees what it was. */
const LINGER_MS = 900;

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return html("button", { type: "button", class: "durak-button", onclick }, label);
}

/**
 * What the eye takes in when a round ends, and no move's name tells.
 * @param {View} before
 * @param {View} view
 */
function newsOf(before, view) {
  const gained = sortedHand(view).filter((card) => !before.hand?.includes(card));
  const cards = gained.map((card) => cardName(card)).join(", ");
  const left = say("cards", { count: view.pack_size });
  const pack = view.pack_size ? say("packLeft", { cards: left }) : say("packGone");
  const news = [cards && say("gained", { cards }), view.pack_size !== before.pack_size && pack];
  return news.filter(Boolean).join(" ");
}

export class DurakBoard {
  /** @type {Scene<View> | null} */
  #scene = null;
  /**
   * Shown instead of the scene's view: my move on its way, or a closed round's last look.
   * @type {View | null}
   */
  #interlude = null;
  /** @type {string | null} A card drawn half out of my hand, while I decide what to do with it. */
  #undecided = null;
  /** @type {Annotation} */
  #annotation = {};
  #linger = 0;
  #take = button(say("take"), () => this.#play("take"));
  #done = button(say("bito"), () => this.#play("done"));
  #buttons = html("div", { class: "durak-buttons" }, this.#take, this.#done);
  #beat = button(say("beat"), () => this.#decide(`${this.#undecided}`));
  #choice = html(
    "div",
    { class: "durak-choice", role: "group", "aria-label": say("beatOrTransfer"), hidden: true },
    this.#beat,
    button(say("transfer"), () => this.#decide(`transfer ${this.#undecided}`)),
  );
  #notice = html("p", { class: "durak-notice", hidden: true });
  #news = html("p", { class: "ui-unseen", role: "status" });
  #resizes = new ResizeObserver(() => this.#draw(false));
  #host;
  #cardTable;

  /** @param {BoardHost} host */
  constructor(host) {
    this.#host = host;
    this.#cardTable = new CardTable(host);
    const { element, hand } = this.#cardTable;
    element.append(this.#notice, this.#choice, this.#buttons, this.#news);
    listenToHand(hand, (card, byFingertip) => this.#pick(card, byFingertip));
    element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#decide(null));
    element.addEventListener("click", ({ target }) => target === element && this.#decide(null));
    fill(host.element, element);
    this.#resizes.observe(host.element);
  }

  /** @param {Scene<View>} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (scene.step === before?.step) {
      this.#draw(false);
      return;
    }
    this.#forget();
    this.#annotation = {};
    const { last, view } = scene;
    const follows = before !== null && last !== null && scene.step === before.step + 1;
    if (follows && view.table.length === 0 && last.move !== "done") {
      this.#interlude = withMove(before.view, last);
      this.#linger = setTimeout(() => this.reset(), LINGER_MS);
    }
    this.#draw(follows);
    fill(this.#news, follows && newsOf(before.view, view));
  }

  /** @param {Annotation} [annotation] */
  annotate(annotation = {}) {
    this.#annotation = annotation;
    this.#draw(false);
  }

  reset() {
    this.#forget();
    this.#draw(true);
  }

  destroy() {
    this.#forget();
    this.#resizes.disconnect();
    this.#cardTable.element.remove();
  }

  #forget() {
    clearTimeout(this.#linger);
    this.#interlude = null;
    this.#undecided = null;
  }

  get #legal() {
    return this.#scene && !this.#interlude ? this.#scene.legal : [];
  }

  /** @param {string} card */
  #movesWith(card) {
    return this.#legal.filter((move) => cardOf(move) === card);
  }

  /**
   * In a crowded hand a finger's first tap only draws the card out, so that a miss plays nothing.
   * @param {string} card
   * @param {boolean} [byFingertip]
   */
  #pick(card, byFingertip) {
    if (!this.#scene || this.#legal.length === 0) return;
    const moves = this.#movesWith(card);
    const attack = attackToBeat(this.#scene.view);
    const crowded = this.#cardTable.layout.isCrowded(this.#scene.view.hand?.length ?? 0);
    if (moves.length === 1 && byFingertip && crowded && card !== this.#undecided) {
      this.#undecided = card;
      this.#draw(false);
    } else if (moves.length === 1) {
      this.#play(moves[0]);
    } else if (moves.length > 1) {
      this.#undecided = this.#undecided === card ? null : card;
      this.#draw(false);
      this.#beat.focus();
    } else if (this.#host.attempt) {
      this.#host.attempt(card);
    } else {
      this.#host.notify(
        attack ? say("doesNotBeat", { card: cardName(attack, "object") }) : say("doesNotMatch"),
      );
    }
  }

  /** @param {string | null} move Null puts the card back. */
  #decide(move) {
    if (!this.#undecided) return;
    const card = this.#cardTable.hand.querySelector(`[data-card="${this.#undecided}"]`);
    if (card instanceof HTMLElement) card.focus();
    if (move) this.#play(move);
    else this.reset();
  }

  /** @param {string} move */
  #play(move) {
    const scene = this.#scene;
    if (!scene || scene.you === null || this.#legal.length === 0) return;
    if (!this.#legal.includes(move)) {
      this.#host.attempt?.(move);
      return;
    }
    this.#undecided = null;
    this.#interlude = withMove(scene.view, { seat: scene.you, move });
    this.#draw(true);
    this.#host.play(move);
  }

  /**
   * @param {string} card
   * @param {View} view
   */
  #marks(card, view) {
    if (this.#legal.length === 0 || !view.hand?.includes(card)) return [];
    const moves = this.#movesWith(card);
    if (moves.length === 0) return ["idle"];
    const transfers = moves.some((move) => move !== card) ? ["transfers"] : [];
    return ["playable", ...transfers, ...(card === this.#undecided ? ["chosen"] : [])];
  }

  /**
   * @param {string} target A card, "take" or "done".
   * @returns {string[]} The tone in which it is ringed, if it is.
   */
  #notes(target) {
    const { moves = [], marks = [] } = this.#annotation;
    const noted = moves.find(({ move }) => (cardOf(move) ?? move) === target);
    if (noted) return [noted.tone];
    return marks.includes(target) ? ["plain"] : [];
  }

  /** @param {boolean} follows */
  #draw(follows) {
    if (!this.#scene) return;
    const { bottom, last, you, turn } = this.#scene;
    const view = this.#interlude ?? this.#scene.view;
    /** @param {string} card */
    const marks = (card) => [...this.#marks(card, view), ...this.#notes(card)];
    redrawHand(this.#cardTable.hand, () =>
      this.#cardTable.draw({ view, bottom, mover: last?.seat ?? null, marks }, follows),
    );
    this.#buttons.hidden = you === null;
    const drawnOut = this.#undecided;
    const ways = drawnOut ? this.#movesWith(drawnOut).length : 0;
    const taking = view.taking && turn !== null && say("taking");
    const notice = drawnOut && ways === 1 ? say("tapAgain", { card: cardName(drawnOut) }) : taking;
    this.#choice.hidden = ways < 2;
    fill(this.#notice, notice).hidden = !notice;
    this.#done.textContent = say(view.taking ? "done" : "bito");
    this.#offer(this.#take, "take");
    this.#offer(this.#done, "done");
  }

  /**
   * A button that is off keeps its place and the focus, so it is never truly `disabled`.
   * @param {HTMLElement} element
   * @param {string} move
   */
  #offer(element, move) {
    const offered = this.#legal.includes(move);
    element.dataset.move = move;
    element.dataset.marks = this.#notes(move).join(" ");
    element.setAttribute("aria-disabled", String(!offered));
    element.classList.toggle("only-move", offered && this.#legal.length === 1);
  }
}
