/** The Durak board: which moment is on show, and what a tap on a card or a button means. */

import { fill, html } from "../../lib/dom.js";
import { CardTable } from "./card-table.js";
import { listenToHand, redrawHand } from "./hand.js";
import { attackToBeat, cardOf, sortedHand, toggled, withMove } from "./view.js";
import { cardName, say } from "./words.js";

/** @import { Annotation, BoardHost, Scene } from "../contract.js" */
/** @import { View } from "./view.js" */

/** How long a card that closes a round stays on the table, so that everyone sees what it was. */
const LINGER_MS = 900;
/** The same for the last card before passes that come at once. */
const LAST_LOOK_MS = 700;
/** A second tap this soon is part of the first, and does not take a choice back. */
const DOUBLE_TAP_MS = 400;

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
  /** When a move other than a pass was last shown, unless I have looked at it and passed. */
  #changedAt = -Infinity;
  #lastChoice = { move: "", at: 0 };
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
    const passed = last?.move === "done";
    if (!passed) this.#changedAt = performance.now();
    else if (last.seat === scene.you && !before?.ahead?.automatic) this.#changedAt = -Infinity;
    const linger = passed ? this.#changedAt + LAST_LOOK_MS - performance.now() : LINGER_MS;
    if (follows && view.table.length === 0 && linger > 0) {
      this.#interlude = withMove(before.view, last);
      this.#linger = setTimeout(() => this.reset(), linger);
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

  /** What I may choose ahead, out of turn. A pass would lapse with the defender's answer. */
  get #options() {
    if (!this.#scene || this.#interlude) return [];
    const options = this.#scene.ahead?.options ?? [];
    const mayPass = !attackToBeat(this.#scene.view) || this.#chosen.includes("done");
    return mayPass ? options : options.filter(cardOf);
  }

  get #chosen() {
    return (!this.#interlude && this.#scene?.ahead?.chosen) || [];
  }

  /** All that a tap may do, now or ahead. */
  get #offered() {
    return this.#legal.length > 0 ? this.#legal : this.#options;
  }

  /** @param {string} card */
  #movesWith(card) {
    return this.#offered.filter((move) => cardOf(move) === card);
  }

  /**
   * In a crowded hand a finger's first tap only draws the card out, so that a miss plays nothing.
   * @param {string} card
   * @param {boolean} [byFingertip]
   */
  #pick(card, byFingertip) {
    if (!this.#scene || this.#offered.length === 0) return;
    const moves = this.#movesWith(card);
    const inTurn = this.#legal.length > 0;
    const attack = inTurn && attackToBeat(this.#scene.view);
    const crowded = this.#cardTable.layout.isCrowded(this.#scene.view.hand?.length ?? 0);
    const wary = (byFingertip && crowded) || (!inTurn && this.#scene.ahead?.careful);
    if (moves.length === 1 && wary && card !== this.#undecided && !this.#chosen.includes(card)) {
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
    if (this.#options.includes(move)) return this.#choose(move);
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

  /** @param {string} move */
  #choose(move) {
    const at = performance.now();
    if (move === this.#lastChoice.move && at - this.#lastChoice.at < DOUBLE_TAP_MS) return;
    this.#lastChoice = { move, at };
    this.#undecided = null;
    this.#host.choose?.(toggled(this.#chosen, move));
  }

  /** @param {string} move */
  #choiceMarks(move) {
    if (!this.#chosen.includes(move)) return [];
    return this.#scene?.ahead?.unconfirmed ? ["ahead", "unconfirmed"] : ["ahead"];
  }

  /**
   * @param {string} card
   * @param {View} view
   */
  #marks(card, view) {
    if (!view.hand?.includes(card)) return [];
    const moves = this.#movesWith(card);
    if (moves.length === 0) return this.#legal.length > 0 ? ["idle"] : [];
    if (this.#chosen.includes(card)) return ["playable", ...this.#choiceMarks(card)];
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
    const scene = this.#scene;
    const { you, turn } = scene;
    const view = this.#interlude ?? this.#scene.view;
    /** @param {string} card */
    const marks = (card) => [...this.#marks(card, view), ...this.#notes(card)];
    redrawHand(this.#cardTable.hand, () => this.#cardTable.draw({ scene, view, marks }, follows));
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
    const offered = this.#offered.includes(move);
    element.dataset.move = move;
    element.dataset.marks = [...this.#notes(move), ...this.#choiceMarks(move)].join(" ");
    if (this.#options.includes(move)) {
      element.setAttribute("aria-pressed", String(this.#chosen.includes(move)));
    } else element.removeAttribute("aria-pressed");
    element.setAttribute("aria-disabled", String(!offered));
    element.classList.toggle("only-move", offered && this.#legal.length === 1);
  }
}
