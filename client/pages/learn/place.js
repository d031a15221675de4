/** My place in a lesson, which outlives a reload. */

/** @import { Lesson } from "./course.js" */

/**
 * A question's `answers` are the choices made at this sitting: one more than `index` as soon as the
 * present question has been answered.
 * @typedef {{at: "exercise", index: number}
 *   | {at: "warmUp"}
 *   | {at: "question", sitting: number[], index: number, answers: number[]}} Place
 */

/**
 * @param {Place} place
 * @param {Lesson} lesson Which may have been changed since the place was kept.
 */
export function isIn(place, { exercises, questions }) {
  if (place.at === "exercise") return place.index < exercises.length;
  return place.at === "warmUp" || place.sitting.every((index) => index < questions.length);
}
