import { say } from "../../table/words.js";

/**
 * A record's names as they are shown: computers in the reader's language, numbered if several.
 * @param {string[]} players
 * @param {number[]} computers
 */
export function namesOf(players, computers) {
  return players.map((name, seat) => {
    if (!computers.includes(seat)) return name;
    const number = computers.indexOf(seat) + 1;
    return computers.length > 1 ? `${say("computer")} ${number}` : say("computer");
  });
}
