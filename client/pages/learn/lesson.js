/** A lesson from start to finish: its few sentences, its exercises or quiz, and the way on. */

import { ExerciseRunner } from "../../features/exercise/index.js";
import { banner, celebrate } from "../../features/exercise/ornaments.js";
import { recordDone } from "../../features/exercise/progress.js";
import { seatLearner } from "../../features/exercise/setting.js";
import { Sandbox } from "../../features/sandbox/index.js";
import { loadTable } from "../../features/table/table.js";
import { miniBoard } from "../../games/mini-board.js";
import { navigate } from "../../lib/history.js";
import { h, takeFocus } from "../../lib/render.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toastFailure } from "../../ui/toast.js";
import { isIn, isQuiz } from "./course.js";
import { ratedButton } from "./path.js";
import { chooseSitting, PASS_MARK, questionCard, shuffled } from "./quiz.js";
import { say } from "./words.js";

/** @import { Assignment } from "../../features/exercise/index.js" */
/** @import { Content } from "../../lib/render.js" */
/** @import { Place, Sitting, Stop } from "./course.js" */

/**
 * @param {import("../../ui/page.js").Visit} visit
 * @param {import("../../games/registry.js").Game} game
 * @param {Stop} lesson
 * @param {Stop | undefined} following
 */
export async function takeLesson(visit, game, lesson, following) {
  const { exercises, questions, intro } = lesson;
  const module = await loadTable(game);
  const kept = visit.keep({ place: /** @type {Place | null} */ (null) });
  const back = { href: `/learn/${game.name}`, label: say("toPath") };
  const record = () => recordDone(game, lesson.id);
  /** @type {() => Content} */
  let screen = () => null;
  let screenLife = new AbortController();
  visit.signal.addEventListener("abort", () => screenLife.abort());

  /** @type {(place: Place | null, open: (signal: AbortSignal) => () => Content) => void} */
  function show(place, open) {
    if (visit.signal.aborted) return;
    screenLife.abort();
    screenLife = new AbortController();
    kept.place = place;
    screen = open(screenLife.signal);
    scrollTo(0, 0);
  }

  /**
   * A screen without a board. The `kicker` is the small line above the title.
   * @param {{picture: Content, kicker: string, title: string, festive?: boolean}} head
   * @param {...Content} content
   */
  function showSheet({ picture, kicker, title, festive }, ...content) {
    const heading = h(
      "hgroup",
      h("p", kicker),
      h("h1", { tabindex: -1, whenDrawn: takeFocus }, title),
    );
    const attributes = { key: title, whenDrawn: festive && celebrate };
    const way = linkButton(back.label, back.href);
    show(null, () => () => h("section.learn-sheet", attributes, picture, heading, content, way));
  }

  /** @type {(place: Place, task: Omit<Assignment, "game" | "module" | "setting">) => Promise<void>} */
  async function showExercise(place, task) {
    const setting = await seatLearner(game, task.exercise.position);
    const assignment = { ...task, game, module, setting };
    show(place, (signal) => new ExerciseRunner(assignment, { ...visit, signal }).view);
  }

  function introduce() {
    const kicker = say("lessonNumber", { game: game.title, number: lesson.number });
    showSheet(
      { picture: miniBoard(game, "learn-emblem"), kicker, title: lesson.title },
      h("p.learn-intro", intro),
      button(say("begin"), () => (isQuiz(lesson) ? warmUp() : practise(0)), { primary: true }),
    );
  }

  /** @type {(index: number) => Promise<void>} */
  function practise(index) {
    const last = index === exercises.length - 1;
    const count = say("count", { number: index + 1, total: exercises.length });
    const task = {
      exercise: exercises[index],
      banner: banner(back, lesson.title, count, intro),
      background: intro,
      onSolved: () => last && record(),
      next: { label: say("next"), act: () => (last ? finish() : practise(index + 1)) },
    };
    return showExercise({ at: "exercise", index }, task);
  }

  function warmUp() {
    const task = {
      exercise: shuffled(exercises)[0],
      banner: banner(back, lesson.title, say("warmUp")),
      optional: true,
      next: { label: say("next"), act: sit },
    };
    return showExercise({ at: "warmUp" }, task);
  }

  function sit() {
    return ask({ at: "question", sitting: chooseSitting(questions), index: 0, answers: [] });
  }

  /** @type {(place: Sitting) => Promise<void>} */
  async function ask(place) {
    const { sitting, index } = place;
    if (index === sitting.length) return mark(place);
    const question = questions[sitting[index]];
    const setting = question.position ? await seatLearner(game, question.position) : null;
    const top = banner(
      back,
      lesson.title,
      say("count", { number: index + 1, total: sitting.length }),
    );
    const card = questionCard(question, place, () => ask({ ...place, index: index + 1 }));
    show(place, (signal) => {
      /** @param {HTMLElement} element */
      function whenDrawn(element) {
        const sandbox = new Sandbox(element, game, module);
        signal.addEventListener("abort", () => sandbox.destroy());
        sandbox.lock(true);
        if (setting) sandbox.load(setting).catch(toastFailure);
      }
      const diagram = setting && h("div.learn-diagram", { "data-game": game.name, whenDrawn });
      return () => h("div.learn-quiz", { key: index }, top, diagram, card());
    });
  }

  /** @param {Sitting} place */
  function mark({ sitting, answers }) {
    const right = sitting.filter((asked, at) => questions[asked].answer === answers[at]).length;
    const score = say("score", { right, total: sitting.length });
    if (right >= PASS_MARK) {
      record();
      return finish(score);
    }
    const picture = h("div.learn-medal.missed", icon("again"));
    showSheet(
      { picture, kicker: lesson.title, title: say("notPassed") },
      h("p", score, " ", say("passMark", { mark: PASS_MARK })),
      button(say("tryAgain"), sit, { primary: true }),
    );
  }

  /** @param {string} [score] A quiz's. */
  function finish(score) {
    const picture = h("div.learn-medal", icon(following ? "tick" : "cup"));
    const title = say(score ? "passed" : "lessonDone");
    showSheet(
      { picture, kicker: lesson.title, title, festive: Boolean(score) || !following },
      h("p", score, " ", following ? say("upNext", { title: following.title }) : say("pathDone")),
      following
        ? button(say("nextLesson"), () => navigate(following.href), { primary: true })
        : ratedButton(game, true),
    );
  }

  const { place } = kept;
  if (!place || !isIn(place, lesson)) introduce();
  else if (place.at === "exercise") await practise(place.index);
  else await (place.at === "warmUp" ? warmUp() : ask(place));
  return () => screen();
}
