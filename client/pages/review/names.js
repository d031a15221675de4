import { say } from "../../features/table/words.js";

/** @import { Company } from "../../net/protocol.js" */

/** @param {Company} company Computers are named in the reader's language, and numbered if several. */
export function namesOf({ players, computers, deleted, bots }) {
  return players.map((name, seat) => {
    if (deleted.includes(seat)) return say("deleted");
    if (bots.includes(seat)) return say("bot", { name });
    if (!computers.includes(seat)) return name;
    const number = computers.length > 1 ? ` ${computers.indexOf(seat) + 1}` : "";
    return say("computer") + number;
  });
}
