import { characterIn, computerName } from "../../features/table/computers.js";
import { say } from "../../features/table/words.js";

/** @import { Company } from "../../net/protocol.js" */

/** @param {Company} company Computers are named as they were at the table. */
export function namesOf(company) {
  const { players, computers, deleted, bots } = company;
  const people = players.filter((_, seat) => !computers.includes(seat));
  return players.map((name, seat) => {
    if (deleted.includes(seat)) return say("deleted");
    if (bots.includes(seat)) return say("bot", { name });
    const character = characterOf(company, seat);
    return character === undefined ? name : computerName(character, people);
  });
}

/**
 * @param {Company} company
 * @param {number} seat
 */
export function characterOf({ players, computers }, seat) {
  return computers.includes(seat) ? characterIn(seat, computers, players.length) : undefined;
}
