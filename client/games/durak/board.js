/** The Durak board: which moment is on show, and what a tap on a card or a button means. */

import { fill, html } from "../../lib/dom.js";
import { CardTable } from "./card-table.js";
import { listenToHand, redrawHand } from "./hand.js";
import { mayHaveMore, Unlisted } from "./unlisted.js";
import { attackToBeat, cardOf, readMove, sortedHand, toggled, withMove } from "./view.js";
import { cardName, say } from "./words.js";

/** @import { Annotation, BoardHost, Scene } from "../contract.js" */
/** @import { Guide } from "./unlisted.js" */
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
  #unlisted = new Unlisted();
  #several = button("", () => this.#pressSeveral());
  #buttons = html("div", { class: "durak-buttons" }, this.#take, this.#several, this.#done);
  /** The ways to use one card, by the kind of move. */
  #ways = {
    play: button(say("beat"), () => this.#decide("play")),
    transfer: button(say("transfer"), () => this.#decide("transfer")),
    show: button(say("show"), () => this.#decide("show")),
  };
  #choice = html(
    "div",
    { class: "durak-choice", role: "group", "aria-label": say("beatOrTransfer"), hidden: true },
    ...Object.values(this.#ways),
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
    element.addEventListener("click", ({ target }) => this.#aimAt(target));
    fill(host.element, element);
    this.#resizes.observe(host.element);
  }

  /** @param {Scene<View>} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    const isNewTurn = scene.step !== before?.step || before.legal.length !== scene.legal.length;
    if (isNewTurn) this.#consultGuide(scene);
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

  /** @param {Scene<View>} scene */
  async #consultGuide({ view, legal }) {
    const asked = new Unlisted();
    this.#unlisted = asked;
    const guide = mayHaveMore(view, legal) && (await this.#host.guide());
    if (!guide || this.#unlisted !== asked) return;
    this.#unlisted = new Unlisted(/** @type {Guide} */ (guide));
    this.#draw(false);
  }

  get #legal() {
    const { bundle, bundleable } = this.#unlisted;
    if (!this.#scene || this.#interlude) return [];
    return bundle ? bundleable : this.#unlisted.withCovers(this.#scene.legal);
  }

  /** @param {EventTarget | null} target */
  #aimAt(target) {
    const card = target instanceof Element && target.closest(".durak-table [data-card]");
    if (!(card instanceof HTMLElement)) return;
    this.#unlisted.aimAt(card.dataset.card);
    this.#draw(false);
  }

  /** It begins a bundle, plays it, or with nothing picked gives it up. */
  #pressSeveral() {
    const { bundle } = this.#unlisted;
    this.#undecided = null;
    this.#unlisted.bundle = bundle ? null : [];
    if (bundle?.length) this.#send(bundle.join(" "));
    else this.#draw(false);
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
    if (this.#unlisted.bundle) {
      if (moves.length > 0) this.#unlisted.toggle(card);
      return this.#draw(false);
    }
    const attack = inTurn && (this.#unlisted.aim ?? attackToBeat(this.#scene.view));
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
      Object.values(this.#ways)
        .find(({ hidden }) => !hidden)
        ?.focus();
    } else if (this.#host.attempt) {
      this.#host.attempt(card);
    } else {
      this.#host.notify(
        attack ? say("doesNotBeat", { card: cardName(attack, "object") }) : say("doesNotMatch"),
      );
    }
  }

  /** @param {string | null} kind Of move. Null puts the card back. */
  #decide(kind) {
    if (!this.#undecided) return;
    const move = this.#movesWith(this.#undecided).find((each) => readMove(each).kind === kind);
    const card = this.#cardTable.hand.querySelector(`[data-card="${this.#undecided}"]`);
    if (card instanceof HTMLElement) card.focus();
    if (move) this.#play(move);
    else this.reset();
  }

  /** @param {string} move */
  #play(move) {
    if (this.#options.includes(move)) this.#choose(move);
    else if (this.#legal.includes(move)) this.#send(move);
    else if (this.#legal.length > 0) this.#host.attempt?.(move);
  }

  /** @param {string} move */
  #send(move) {
    const scene = this.#scene;
    if (!scene || scene.you === null) return;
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
    if (!view.hand?.includes(card)) {
      return card === (this.#unlisted.aim ?? attackToBeat(view)) ? ["to-beat"] : [];
    }
    if (this.#unlisted.bundle?.includes(card)) return ["playable", "ahead"];
    const moves = this.#movesWith(card);
    if (moves.length === 0) return this.#legal.length > 0 ? ["idle"] : [];
    if (this.#chosen.includes(card)) return ["playable", ...this.#choiceMarks(card)];
    const transfers = moves.some((move) => readMove(move).kind !== "play") ? ["transfers"] : [];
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
    const kinds = drawnOut ? this.#movesWith(drawnOut).map((move) => readMove(move).kind) : [];
    const ways = kinds.length;
    for (const [kind, way] of Object.entries(this.#ways)) way.hidden = !kinds.includes(kind);
    const taking = view.taking && turn !== null && say("taking");
    const notice = drawnOut && ways === 1 ? say("tapAgain", { card: cardName(drawnOut) }) : taking;
    this.#choice.hidden = ways < 2;
    fill(this.#notice, notice).hidden = !notice;
    this.#done.textContent = say(view.taking ? "done" : "bito");
    this.#offer(this.#take, "take");
    this.#offer(this.#done, "done");
    this.#offerSeveral();
  }

  /** An attacker has no use for "Take", so this has its place. */
  #offerSeveral() {
    const { bundle, mayBundle } = this.#unlisted;
    const offered = mayBundle && this.#legal.length > 0;
    this.#several.hidden = !offered;
    this.#take.hidden = offered;
    const count = bundle?.length;
    this.#several.textContent = say(count ? "playPicked" : bundle ? "oneByOne" : "several", {
      count: count ?? 0,
    });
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
