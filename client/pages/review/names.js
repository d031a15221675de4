import { say } from "../../features/table/words.js";

/**
 * Who played. A name alone proves nothing, since a guest may take any.
 * @typedef {object} Company
 * @property {string[]} players
 * @property {number[]} computers
 * @property {number[]} deleted The seats of those who have since deleted their data.
 */

/** @param {Company} company Computers are named in the reader's language, and numbered if several. */
export function namesOf({ players, computers, deleted }) {
  return players.map((name, seat) => {
    if (deleted.includes(seat)) return say("deleted");
    if (!computers.includes(seat)) return name;
    const number = computers.length > 1 ? ` ${computers.indexOf(seat) + 1}` : "";
    return say("computer") + number;
  });
}
