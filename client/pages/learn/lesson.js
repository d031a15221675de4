/** A lesson from start to finish: its few sentences, its exercises or quiz, and the way on. */

import { ExerciseRunner } from "../../features/exercise/index.js";
import { banner, celebrate } from "../../features/exercise/ornaments.js";
import { recordDone } from "../../features/exercise/progress.js";
import { seatLearner } from "../../features/exercise/setting.js";
import { loadTable } from "../../features/table/table.js";
import { fill, html } from "../../lib/dom.js";
import { navigate } from "../../lib/history.js";
import { button } from "../../ui/button.js";
import { icon } from "../../ui/icons.js";
import { isQuiz } from "./course.js";
import { emblem } from "./emblem.js";
import { ratedButton } from "./path.js";
import { isIn } from "./place.js";
import { chooseSitting, drawQuestion, PASS_MARK, shuffled } from "./quiz.js";
import { say } from "./words.js";

/** @import { Assignment } from "../../features/exercise/index.js" */
/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Visit } from "../../ui/page.js" */
/** @import { QuizQuestion, Stop } from "./course.js" */
/** @import { Place } from "./place.js" */

/**
 * @param {Visit} visit
 * @param {Game} game
 * @param {Stop} lesson
 * @param {Stop | undefined} following
 */
export async function takeLesson(visit, game, lesson, following) {
  const module = await loadTable(game);
  if (!visit.signal.aborted)
    await new LessonPage(visit, { game, module, lesson, following }).open();
}

class LessonPage {
  /** Ends the screen that is showing. */
  #screen = new AbortController();
  #kept;
  #visit;
  #subject;

  /**
   * @param {Visit} visit
   * @param {{game: Game, module: GameModule<unknown>, lesson: Stop, following?: Stop}} subject
   */
  constructor(visit, subject) {
    this.#visit = visit;
    this.#subject = subject;
    this.#kept = visit.keep({ place: /** @type {Place | null} */ (null) });
    visit.signal.addEventListener("abort", () => this.#screen.abort());
  }

  open() {
    const { lesson } = this.#subject;
    const { place } = this.#kept;
    if (!place || !isIn(place, lesson)) return this.#introduce();
    if (place.at === "exercise") return this.#practise(place.index);
    if (place.at === "warmUp") return this.#warmUp();
    const sitting = place.sitting.map((index) => lesson.questions[index]);
    return this.#ask(sitting, place.index, place.answers);
  }

  #introduce() {
    const { game, lesson } = this.#subject;
    const begin = () => (isQuiz(lesson) ? this.#warmUp() : this.#practise(0));
    this.#showSheet(
      emblem(game),
      say("lessonNumber", { game: game.title, number: lesson.number }),
      lesson.title,
      html("p", { class: "learn-intro" }, lesson.intro),
      button(say("begin"), begin, { primary: true }),
    );
  }

  /**
   * @param {number} index
   * @returns {Promise<void>}
   */
  #practise(index) {
    const { exercises, intro } = this.#subject.lesson;
    const last = index === exercises.length - 1;
    this.#keep({ at: "exercise", index });
    return this.#showExercise({
      exercise: exercises[index],
      banner: this.#banner(say("count", { number: index + 1, total: exercises.length }), intro),
      background: intro,
      onSolved: () => last && this.#record(),
      next: { label: say("next"), act: () => (last ? this.#finish() : this.#practise(index + 1)) },
    });
  }

  #warmUp() {
    this.#keep({ at: "warmUp" });
    return this.#showExercise({
      exercise: shuffled(this.#subject.lesson.exercises)[0],
      banner: this.#banner(say("warmUp")),
      optional: true,
      next: { label: say("next"), act: () => this.#sit() },
    });
  }

  #sit() {
    return this.#ask(chooseSitting(this.#subject.lesson.questions), 0, []);
  }

  /**
   * @param {QuizQuestion[]} sitting
   * @param {number} index
   * @param {number[]} answers The choices made so far.
   * @returns {Promise<void>}
   */
  async #ask(sitting, index, answers) {
    const { game, module, lesson } = this.#subject;
    const total = sitting.length;
    if (index === total) return this.#mark(sitting, answers);
    const chosen = sitting.map((question) => lesson.questions.indexOf(question));
    this.#keep({ at: "question", sitting: chosen, index, answers });
    const question = sitting[index];
    const setting = question.position ? await seatLearner(game, question.position) : null;
    const signal = this.#changeScreen();
    if (signal.aborted) return;
    await drawQuestion(this.#visit.element, question, {
      banner: this.#banner(say("count", { number: index + 1, total })),
      diagram: setting && { game, module, setting },
      chosen: answers.at(index),
      onAnswer: (choice) => answers.push(choice),
      next: () => this.#ask(sitting, index + 1, answers),
      signal,
    });
  }

  /**
   * @param {QuizQuestion[]} sitting
   * @param {number[]} answers
   */
  #mark(sitting, answers) {
    const right = sitting.filter(({ answer }, index) => answer === answers[index]).length;
    const score = say("score", { right, total: sitting.length });
    if (right >= PASS_MARK) {
      this.#record();
      return this.#finish(score);
    }
    this.#showSheet(
      html("div", { class: "learn-medal missed" }, icon("again")),
      this.#subject.lesson.title,
      say("notPassed"),
      html("p", {}, score, " ", say("passMark", { mark: PASS_MARK })),
      button(say("tryAgain"), () => this.#sit(), { primary: true }),
    );
  }

  #record() {
    recordDone(this.#subject.game, this.#subject.lesson.id);
  }

  /** @param {string} [score] A quiz's. */
  #finish(score) {
    const { game, lesson, following } = this.#subject;
    const ahead = following ? say("upNext", { title: following.title }) : say("pathDone");
    const sheet = this.#showSheet(
      html("div", { class: "learn-medal" }, following ? icon("tick") : icon("cup")),
      lesson.title,
      say(score ? "passed" : "lessonDone"),
      html("p", {}, score, " ", ahead),
      following
        ? button(say("nextLesson"), () => navigate(following.href), { primary: true })
        : ratedButton(game, true),
    );
    if (sheet && (score || !following)) celebrate(sheet);
  }

  /** @param {Omit<Assignment, "game" | "module" | "setting">} assignment */
  async #showExercise(assignment) {
    const { game, module } = this.#subject;
    const setting = await seatLearner(game, assignment.exercise.position);
    const signal = this.#changeScreen();
    if (signal.aborted) return;
    new ExerciseRunner(this.#visit.element, { ...assignment, game, module, setting }, signal);
  }

  /**
   * A screen without a board.
   * @param {HTMLElement} picture
   * @param {string} kicker The small line above the title.
   * @param {string} title
   * @param {...Child} content
   */
  #showSheet(picture, kicker, title, ...content) {
    if (this.#changeScreen().aborted) return null;
    this.#keep(null);
    const heading = html("h1", { tabindex: -1 }, title);
    const { href, label } = this.#back;
    const sheet = html(
      "section",
      { class: "learn-sheet" },
      picture,
      html("hgroup", {}, html("p", {}, kicker), heading),
      ...content,
      html("a", { class: "ui-button", href }, label),
    );
    fill(this.#visit.element, sheet);
    heading.focus({ preventScroll: true });
    return sheet;
  }

  /** @param {Place | null} place */
  #keep(place) {
    if (!this.#visit.signal.aborted) this.#kept.place = place;
  }

  get #back() {
    return { href: `/learn/${this.#subject.game.name}`, label: say("toPath") };
  }

  /**
   * @param {string} count
   * @param {string} [text]
   */
  #banner(count, text) {
    return banner(this.#back, this.#subject.lesson.title, count, text);
  }

  /** @returns {AbortSignal} The next screen's, aborted already if the page has been left. */
  #changeScreen() {
    this.#screen.abort();
    if (this.#visit.signal.aborted) return this.#screen.signal;
    this.#screen = new AbortController();
    scrollTo(0, 0);
    return this.#screen.signal;
  }
}
