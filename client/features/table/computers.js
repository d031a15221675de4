/** The computers who live in the courtyard: one for each seat of the largest table. */

import { say } from "./words.js";

const CAST = /** @type {const} */ (["bolt", "spark", "cog", "rivet", "diode", "pixel"]);

/**
 * Which of the cast plays in a seat. It is not changed by others coming and going, nor by a rematch
 * that swaps two seats.
 * @param {number} seat
 * @param {number[]} computers The seats that computers have.
 * @param {number} seats How many there are in all.
 */
export function characterIn(seat, computers, seats) {
  return seats === 2 ? computers.indexOf(seat) : (seat + CAST.length - 1) % CAST.length;
}

/**
 * @param {number} character
 * @param {string[]} people The names of the people at the table, any of whom may be a namesake.
 */
export function computerName(character, people) {
  const name = say(CAST[character]);
  return people.includes(name) ? say("namesake", { name }) : name;
}
