/** A quiz's questions: which are asked at a sitting, and how one is put. */

import { drawRemark } from "../../features/exercise/card.js";
import { Sandbox } from "../../features/sandbox/index.js";
import { fill, html } from "../../lib/dom.js";
import { button } from "../../ui/button.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

/** @import { LearnerSetting } from "../../features/exercise/setting.js" */
/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { QuizQuestion } from "./course.js" */

const SITTING = 5;
export const PASS_MARK = 4;

/**
 * @template Item
 * @param {Item[]} items
 */
export function shuffled(items) {
  const drawn = items.map((item) => ({ item, lot: Math.random() }));
  return drawn.sort((one, other) => one.lot - other.lot).map(({ item }) => item);
}

/** @param {QuizQuestion[]} pool No two of those chosen are about the same rule. */
export function chooseSitting(pool) {
  const byRule = new Map(shuffled(pool).map((question) => [question.rule, question]));
  return shuffled([...byRule.values()]).slice(0, SITTING);
}

/**
 * @param {HTMLElement} parent
 * @param {QuizQuestion} question
 * @param {object} screen
 * @param {HTMLElement} screen.banner
 * @param {{game: Game, module: GameModule<unknown>, setting: LearnerSetting} | null} screen.diagram
 * @param {number} [screen.chosen] If it was answered before a reload.
 * @param {(choice: number) => unknown} screen.onAnswer
 * @param {() => unknown} screen.next
 * @param {AbortSignal} screen.signal
 */
export async function drawQuestion(parent, question, screen) {
  const { banner, diagram, onAnswer, next, signal } = screen;
  const heading = html("h2", { id: "learn-question", tabindex: -1 }, question.text);
  const verdict = html("div", { role: "status" });
  const choices = question.choices.map((text, index) =>
    html("button", { class: "ui-button", onclick: () => answer(index) }, html("span", {}, text)),
  );
  const group = { class: "learn-choices", role: "group", "aria-labelledby": heading.id };
  const card = html(
    "div",
    { class: "learn-asking" },
    heading,
    html("div", group, ...shuffled(choices)),
    verdict,
  );

  /** @param {number} chosen */
  function answer(chosen) {
    onAnswer(chosen);
    reveal(chosen);
  }

  /** @param {number} chosen */
  function reveal(chosen) {
    const correct = chosen === question.answer;
    for (const choice of choices) choice.disabled = true;
    if (!correct) mark(choices[chosen], "wrong");
    mark(choices[question.answer], "right");
    const tone = correct ? "right" : "wrong";
    fill(verdict, drawRemark(tone, say(tone), question.why));
    card.appendChild(button(say("next"), next, { primary: true })).focus();
  }

  const place = html("div", { class: "learn-diagram", "data-game": diagram?.game.name });
  fill(parent, html("div", { class: "learn-quiz" }, banner, diagram && place, card));
  heading.focus({ preventScroll: true });
  if (screen.chosen !== undefined) reveal(screen.chosen);
  if (!diagram) return;
  const sandbox = new Sandbox(place, diagram.game, diagram.module);
  signal.addEventListener("abort", () => sandbox.destroy());
  sandbox.lock(true);
  await sandbox.load(diagram.setting);
}

/**
 * @param {HTMLElement} choice
 * @param {"right" | "wrong"} tone
 */
function mark(choice, tone) {
  choice.dataset.tone = tone;
  const words = html("span", { class: "ui-unseen" }, say(tone));
  fill(choice, ...choice.children, words, tone === "right" ? icon("tick") : icon("close"));
}
