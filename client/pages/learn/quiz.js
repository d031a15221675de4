/** A quiz's questions: which are asked at a sitting, and how one is put. */

import { drawRemark } from "../../features/exercise/ornaments.js";
import { h, takeFocus } from "../../lib/render.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

/** @import { QuizQuestion, Sitting } from "./course.js" */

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

/** @param {QuizQuestion[]} pool No two of the indices chosen are about the same rule. */
export function chooseSitting(pool) {
  const byRule = new Map(shuffled([...pool.keys()]).map((index) => [pool[index].rule, index]));
  return shuffled([...byRule.values()]).slice(0, SITTING);
}

/**
 * @param {QuizQuestion} question
 * @param {Sitting} place It gains the answer.
 * @param {() => unknown} next
 */
export function questionCard({ text, choices, answer, why }, { index, answers }, next) {
  const order = shuffled([...choices.keys()]);

  /** @param {number} choice */
  function drawChoice(choice) {
    const disabled = answers.length > index;
    const tone = disabled && (choice === answer ? "right" : choice === answers[index] && "wrong");
    return h(
      "button.ui-button",
      { disabled, "data-tone": tone, onclick: () => answers.push(choice) },
      h("span", choices[choice]),
      tone && [h("span.ui-unseen", say(tone)), icon(tone === "right" ? "tick" : "close")],
    );
  }

  return () => {
    const tone = answers.length > index && (answers[index] === answer ? "right" : "wrong");
    const group = { role: "group", "aria-labelledby": "learn-question" };
    return h(
      "div.learn-asking",
      h("h2", { id: "learn-question", tabindex: -1, whenDrawn: takeFocus }, text),
      h("div.learn-choices", group, order.map(drawChoice)),
      h("div", { role: "status" }, tone && drawRemark(tone, say(tone), why)),
      tone && button(say("next"), next, { primary: true, whenDrawn: (it) => it.focus() }),
    );
  };
}
