/** A game's lessons, and which of them are open to me. */

import { request } from "../../net/api.js";

/** @import { Exercise } from "../../features/exercise/judge.js" */
/** @import { Game } from "../../games/registry.js" */

/**
 * @typedef {object} QuizQuestion
 * @property {string} rule
 * @property {string} text
 * @property {unknown} position
 * @property {string[]} choices
 * @property {number} answer
 * @property {string} why
 */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string} intro
 * @property {Exercise[]} exercises
 * @property {QuizQuestion[]} questions
 */

/** @typedef {Lesson & {number: number, href: string, standing: "done" | "open" | "locked"}} Stop */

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
 * @returns {Stop[]}
 */
export function stopsOf(game, lessons, done) {
  const passed = lessons.findLastIndex((lesson) => isQuiz(lesson) && done.has(lesson.id));
  return lessons.map((lesson, index) => {
    const open = index === 0 || index < passed || isQuiz(lesson) || done.has(lessons[index - 1].id);
    const standing = done.has(lesson.id) ? "done" : open ? "open" : "locked";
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
