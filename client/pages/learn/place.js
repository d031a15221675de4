/** My place in a lesson. It is kept in the history's entry, which outlives a reload. */

/** @import { Lesson } from "./course.js" */

/**
 * @typedef {{at: "exercise", index: number}
 *   | {at: "warmUp"}
 *   | {at: "question", sitting: number[], index: number, right: number}} Place
 */

/** @param {Place | null} place */
export function keepPlace(place) {
  history.replaceState(place && { place }, "");
}

/**
 * @param {Lesson} lesson
 * @returns {Place | null} Null too if the lesson has been changed and has no such place now.
 */
export function keptPlace({ exercises, questions }) {
  /** @type {Place | null} */
  const place = history.state?.place ?? null;
  if (place?.at === "exercise" && !exercises[place.index]) return null;
  if (place?.at === "question" && !place.sitting.every((index) => questions[index])) return null;
  return place;
}
