/** A game's lessons, and which of them are open to me. */

import { request } from "../../net/api.js";

/** @import { Game } from "../../games/registry.js" */
/** @import * as server from "../../net/protocol.js" */

/** @typedef {server.Worded<server.QuizQuestion>} QuizQuestion */
/** @typedef {server.Worded<server.Lesson>} Lesson */
/** @typedef {Lesson & {number: number, href: string, standing: "done" | "open" | "locked"}} Stop */

/**
 * A go at a quiz. `sitting` numbers the questions that are asked, and `answers` are the choices
 * made: one more than `index` as soon as the present question has been answered.
 * @typedef {{at: "question", sitting: number[], index: number, answers: number[]}} Sitting
 * @typedef {{at: "exercise", index: number} | {at: "warmUp"} | Sitting} Place Mine in a lesson.
 */

/**
 * @param {Game} game
 * @returns {Promise<Lesson[]>}
 */
export async function fetchLessons({ name }) {
  return (await request("GET", `lessons/${name}`)).lessons;
}

/** @param {Lesson} lesson */
export function isQuiz({ questions }) {
  return questions.length > 0;
}

/**
 * A lesson is opened by the one before it. A quiz is always open, and passing it opens all before.
 * @param {Game} game
 * @param {Lesson[]} lessons
 * @param {Set<string>} done
 * @param {Set<string>} [assigned] By a club, which opens them too.
 * @returns {Stop[]}
 */
export function stopsOf(game, lessons, done, assigned) {
  const passed = lessons.findLastIndex((lesson) => isQuiz(lesson) && done.has(lesson.id));
  return lessons.map((lesson, index) => {
    const open = index === 0 || index < passed || isQuiz(lesson) || done.has(lessons[index - 1].id);
    const standing = done.has(lesson.id)
      ? "done"
      : open || assigned?.has(lesson.id)
        ? "open"
        : "locked";
    return { ...lesson, number: index + 1, href: `/learn/${game.name}/${lesson.id}`, standing };
  });
}

/**
 * @param {Stop[]} stops
 * @returns {Stop | undefined} Where to carry on: past the furthest lesson done, else at any skipped.
 */
export function nextStop(stops) {
  const furthest = stops.findLastIndex(({ standing }) => standing === "done");
  return stops[furthest + 1] ?? stops.find(({ standing }) => standing === "open");
}

/** @type {(place: Place, lesson: Lesson) => boolean} The lesson may have changed since. */
export function isIn(place, { exercises, questions }) {
  if (place.at === "exercise") return place.index < exercises.length;
  return place.at === "warmUp" || place.sitting.every((index) => index < questions.length);
}
