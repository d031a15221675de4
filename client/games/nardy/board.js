/** The board: replays the turn just made, then lets me build mine, a tap for each die. */

import { fill, html } from "../../lib/dom.js";
import { followDrag } from "../../lib/drag.js";
import { stillness } from "../../lib/motion.js";
import { Box } from "./box.js";
import { SLIDE_MS } from "./checkers.js";
import { CubeControls } from "./cube.js";
import { diceLeft } from "./dice.js";
import { Draft } from "./draft.js";
import { markAnnotation, markChoice, markMove, repeatCounts } from "./marks.js";
import { describePosition, Points, TRACK } from "./points.js";
import { after, callIn, OFF, readMove, SEATS, sidesOf, writeMove } from "./position.js";
import { say } from "./words.js";

/** @import { Annotation, BoardHost, Scene } from "../contract.js" */
/** @import { Edge, Guide } from "./draft.js" */
/** @import { Choice } from "./marks.js" */
/** @import { Step, View } from "./position.js" */

const PASS_AFTER_MS = 1600;
const NOTICE_MS = 2600;
const STEP_MS = SLIDE_MS + 70;
const NOTHING_TO_PLAY = /** @type {Guide} */ ({ nodes: [[]] });

export class NardyBoard {
  #host;
  /** @type {Scene<View> | null} */
  #scene = null;
  /** @type {{view: View, steps: Step[]} | null} As much of the last turn as has been replayed. */
  #replay = null;
  /** @type {Draft | null} */
  #draft = null;
  /** @type {number | null} The point from which a checker is being dragged. */
  #selected = null;
  #sent = false;
  /** @type {Annotation} */
  #annotation = {};
  /** Whatever happens next by itself: a step of the replay, a pass, the end of a notice. */
  #timer = 0;

  #points = new Points(
    (point, event) => this.#tap(point, event),
    (point, event) => this.#press(point, event),
    () => this.#swapDice(),
  );
  #box = new Box(this.#points);
  #notice = html("p", { class: "nardy-notice", role: "status" });
  #roll = html("p", { class: "ui-unseen", role: "status" });
  #progress = html("p", { class: "ui-unseen", role: "status" });
  #summary = html("p", { class: "ui-unseen" });
  #undo = html("button", { class: "ui-button", onclick: () => this.#takeBack() }, say("undo"));
  #confirm = html("button", {
    class: "ui-button primary",
    onclick: (event) => this.#submit(event),
  });
  #hint = html("p", { class: "nardy-hint" });
  #buttons = html("div", { class: "nardy-buttons" }, this.#undo, this.#hint, this.#confirm);
  #cube;
  #resizing = new ResizeObserver(() => {
    if (this.#scene && this.#box.fit(this.#scene)) this.#draw(false);
  });

  /** @param {BoardHost} host */
  constructor(host) {
    this.#host = host;
    this.#cube = new CubeControls(host);
    this.#buttons.prepend(this.#cube.cube, this.#cube.calls);
    this.#box.element.append(this.#notice);
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => event.key === "Escape" && this.#select(null);
    const parts = [this.#summary, this.#roll, this.#box.element, this.#progress, this.#buttons];
    fill(host.element, html("div", { class: "nardy", onkeydown }, ...parts));
    this.#resizing.observe(this.#box.element);
  }

  /** @param {Scene<View>} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    this.#cube.show(scene);
    this.#buttons.hidden = scene.you === null;
    this.#buttons.classList.toggle("over", scene.turn === null);
    // A roll that was never played, since the game was given up.
    if (scene.turn === null) this.#box.dice[scene.view.turn].cast([], false);
    const sameSides = before?.bottom === scene.bottom && before.subject === scene.subject;
    if (!sameSides || before.you !== scene.you) this.#box.fit(scene);
    if (before?.step === scene.step) {
      if (scene.turn === null || scene.turn !== scene.you) this.#dropDraft();
      this.#prepareDraft(scene);
      this.#draw(false);
      return;
    }
    const madeHere = this.#sent && writeMove(this.#draft?.steps ?? []) === scene.last?.move;
    const follows = before !== null && scene.step === before.step + 1 && scene.last !== null;
    this.#dropDraft();
    this.#annotation = {};
    this.#say("");
    const wasCall = follows && callIn(scene.last?.move);
    for (const seat of wasCall ? [] : SEATS) {
      this.#box.dice[seat].cast(
        follows && seat === before.view.turn ? before.view.dice : [],
        false,
      );
    }
    if (follows && !wasCall && !madeHere && !stillness()) {
      this.#replay = { view: before.view, steps: [] };
      this.#draw(false);
      this.#replayStep(scene);
    } else this.#beginTurn(scene, before !== null);
    this.#prepareDraft(scene);
  }

  /** @param {Annotation} [annotation] */
  annotate(annotation = {}) {
    this.#annotation = annotation;
    this.#draw(true);
  }

  reset() {
    if (!this.#scene) return;
    this.#cube.reset();
    this.#dropDraft();
    this.#prepareDraft(this.#scene);
    this.#draw(true);
  }

  destroy() {
    clearTimeout(this.#timer);
    this.#cube.destroy();
    this.#resizing.disconnect();
    this.#scene = null;
    fill(this.#host.element);
  }

  /** @param {() => void} act @param {number} ms */
  #next(act, ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  /** @param {string} notice */
  #say(notice) {
    clearTimeout(this.#timer);
    fill(this.#notice, notice || null);
  }

  /** @param {Scene<View>} scene */
  #replayStep(scene) {
    const step = this.#replay && readMove(scene.last?.move ?? "")[this.#replay.steps.length];
    if (!step) return this.#beginTurn(scene, true);
    this.#replay?.steps.push(step);
    this.#draw(true);
    this.#next(() => this.#replayStep(scene), STEP_MS);
  }

  /** @param {Scene<View>} scene @param {boolean} lively */
  #beginTurn({ view, turn, last, you }, lively) {
    this.#replay = null;
    this.#say("");
    fill(this.#roll);
    this.#cube.begin(lively);
    if (turn !== null && view.dice.length > 0) {
      this.#box.dice[turn].cast(view.dice, lively);
      fill(this.#roll, say(turn ? "blackRolls" : "whiteRolls", { roll: view.dice.join("–") }));
    }
    if (last?.move === "pass" && last.seat !== you && turn !== null) {
      this.#say(say(last.seat ? "blackPassed" : "whitePassed"));
      this.#next(() => this.#say(""), NOTICE_MS);
    }
    if (view.cube?.phase === "doubled" && turn !== null) {
      this.#say(say(turn ? "whiteDoubles" : "blackDoubles", { value: 2 * view.cube.value }));
    }
    this.#passIfStuck();
    this.#draw(lively);
  }

  /** @param {Scene<View>} scene */
  async #prepareDraft({ legal, step }) {
    if (this.#draft || legal.length === 0 || callIn(legal[0])) return;
    const answer = legal[0] === "pass" ? NOTHING_TO_PLAY : await this.#host.guide();
    const guide = /** @type {Guide | null} */ (answer);
    if (!guide || this.#draft || this.#scene?.step !== step || this.#scene.turn === null) return;
    this.#draft = new Draft(guide);
    if (guide.obvious) this.#host.obvious?.(guide.obvious);
    if (this.#replay) return;
    this.#passIfStuck();
    this.#draw(true);
  }

  #dropDraft() {
    if (this.#stuck) this.#say("");
    this.#draft = null;
    this.#selected = null;
    this.#sent = false;
    fill(this.#progress);
  }

  get #stuck() {
    return Boolean(this.#draft?.complete && this.#draft.steps.length === 0);
  }

  #passIfStuck() {
    if (!this.#stuck || !this.#scene) return;
    this.#say(say("noMove", { roll: this.#scene.view.dice.join("–") }));
    this.#next(() => this.#send(), PASS_AFTER_MS);
  }

  /** The draft, while it may be changed. */
  get #open() {
    return this.#sent || this.#replay ? null : this.#draft;
  }

  /** @returns {Choice} */
  get #choice() {
    const [draft, selected] = [this.#open, this.#selected];
    const targets = draft && selected !== null ? [...draft.routes(selected).keys()] : [];
    const taps = new Map(draft?.origins.map((point) => [point, draft.tap(point)?.to ?? point]));
    return { taps, dice: draft?.dice ?? [], selected, targets };
  }

  /** Someone who reaches for a checker or the dice has seen enough of the replay. */
  #skipReplay() {
    const scene = this.#scene;
    if (scene && this.#replay && this.#draft && !this.#stuck) this.#beginTurn(scene, true);
  }

  /** @param {number} point @param {MouseEvent} event */
  #tap(point, event) {
    if (this.#stuck) return this.#send();
    this.#skipReplay();
    const draft = this.#open;
    const step = draft?.tap(point);
    if (!draft || !step) return this.#attempt(point);
    this.#play([step]);
    if (event.detail === 0 && !draft.origins.includes(point)) this.#leadKeyboard();
  }

  #swapDice() {
    if (this.#stuck) return this.#send();
    this.#skipReplay();
    if (this.#choice.dice.length < 2) return;
    this.#open?.swapDice();
    this.#touch();
  }

  /** @param {number} point @param {PointerEvent} down */
  #press(point, down) {
    this.#skipReplay();
    const [scene, draft] = [this.#scene, this.#open];
    if (!scene || !draft?.origins.includes(point)) return;
    const holding = () => this.#open === draft && this.#selected === point;
    followDrag(down, {
      start: () => this.#open === draft && this.#select(point),
      move: (_dx, _dy, event) => {
        if (holding()) this.#box.checkers.carry(scene.view.turn, point, this.#box.spotUnder(event));
      },
      drop: (event) => {
        if (!holding()) return;
        const target = this.#points.nearest([point, ...this.#choice.targets], event);
        const under = this.#points.nearest(TRACK, event);
        const route = target === undefined ? undefined : draft.routes(point).get(target);
        if (route) return this.#play(route);
        if (under !== undefined && under !== point) this.#attempt(under);
        this.#select(null);
      },
      cancel: () => this.#select(null),
    });
  }

  /**
   * Tell the page of a step that is not allowed, after those already made. With nothing in hand, a
   * tap on a checker that cannot move is taken as a try with the leading die.
   * @param {number} point
   */
  #attempt(point) {
    const [draft, view] = [this.#open, this.#scene?.view];
    if (!draft || !view) return;
    const [die] = [...draft.dice, ...diceLeft(view.dice, draft.steps)];
    const mine =
      point !== OFF && after(sidesOf(view), view.turn, draft.steps)[view.turn][point] > 0;
    if (this.#selected === null && !(mine && die)) return;
    const step =
      this.#selected === null
        ? { from: point, to: Math.max(point - die, OFF) }
        : { from: this.#selected, to: point };
    this.#host.attempt?.(writeMove([...draft.steps, step]));
  }

  /** @param {number | null} point */
  #select(point) {
    this.#selected = point;
    if (this.#open && !this.#stuck) this.#say("");
    this.#draw(true);
  }

  /** @param {Edge[]} route */
  #play(route) {
    this.#open?.play(route);
    this.#touch();
    if (!this.#host.confirms?.()) this.#send();
  }

  #takeBack() {
    this.#open?.undo();
    this.#touch();
  }

  /** I have changed the draft, so the turn is no longer one to be played for me. */
  #touch() {
    const draft = this.#open;
    if (!draft || !this.#scene) return;
    this.#host.obvious?.(null);
    const left = diceLeft(this.#scene.view.dice, draft.steps);
    const dice = (draft.dice.length > 1 ? draft.dice : left).join(", ");
    fill(this.#progress, draft.complete ? say("ready") : say("diceLeft", { dice }));
    this.#select(null);
  }

  /** To what comes next; and after a turn to my rearmost checker, from where Tab meets the rest. */
  #leadKeyboard() {
    const [draft, view] = [this.#draft, this.#scene?.view];
    if (!draft || !view) return;
    if (!draft.complete) return this.#points.focus(Math.max(...draft.origins));
    if (!this.#sent) return this.#confirm.focus();
    const side = after(sidesOf(view), view.turn, draft.steps)[view.turn];
    this.#points.focus(side.findLastIndex(Boolean));
  }

  /** @param {MouseEvent} event */
  #submit(event) {
    this.#send();
    if (event.detail === 0) this.#leadKeyboard();
  }

  #send() {
    const draft = this.#open;
    if (!draft?.complete) return;
    this.#sent = true;
    fill(this.#progress);
    this.#draw(true);
    this.#host.play(writeMove(draft.steps));
  }

  /** @param {boolean} slide */
  #draw(slide) {
    if (!this.#scene) return;
    const { last, you, bottom, turn } = this.#scene;
    const player = you ?? bottom;
    const { geometry, checkers, dice, over } = this.#box;
    const { view, steps } = this.#replay ?? { ...this.#scene, steps: this.#draft?.steps ?? [] };
    const sides = after(sidesOf(view), view.turn, steps);
    const choice = this.#choice;
    const rolling = (turn === null && !this.#replay) || view.dice.length === 0 ? null : view.turn;

    checkers.arrange(geometry, sides, slide);
    this.#box.showBearingOff(sides[player][OFF] > 0);
    const [die, other] = choice.dice;
    for (const seat of SEATS) {
      if (seat === rolling) dice[seat].show(geometry, steps, other && die);
      else dice[seat].show(geometry, null);
    }
    const untouched = !this.#replay && steps.length === 0;
    // Arrows start from the scene's position, so they go once a checker has left it.
    const { moves = [], marks } = this.#replay ? {} : this.#annotation;
    const notes = markAnnotation(geometry, view.turn, sides, {
      moves: untouched ? moves : [],
      marks,
    });
    const marked = last && untouched && choice.selected === null && moves.length === 0;
    fill(
      over,
      marked ? markMove(geometry, last.seat, sides[last.seat], readMove(last.move)) : null,
      ...notes,
      ...(marked || (untouched && moves.length) ? repeatCounts(geometry, sides) : []),
      ...markChoice(geometry, player, sides[player], choice),
    );
    fill(this.#summary, describePosition(sides, player));
    this.#points.show(sides, player, choice);
    this.#drawButtons(choice);
  }

  /** @param {Choice} choice */
  #drawButtons({ dice: [die, other] }) {
    fill(
      this.#hint,
      die ? html("span", { class: "brief" }, say("playDie", { die })) : null,
      die ? html("span", {}, say("tapChecker", { die })) : null,
      other ? html("span", { class: "quiet" }, say("tapDice")) : null,
    );
    // Not `disabled`, which would throw the keyboard's focus off the board after every turn.
    this.#undo.ariaDisabled = `${!this.#open?.steps.length}`;
    this.#confirm.hidden = !this.#open?.complete;
    this.#hint.hidden = !this.#confirm.hidden;
    fill(this.#confirm, say(this.#stuck ? "pass" : "confirm"));
  }
}
