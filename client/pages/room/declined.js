/** What is shown of a room whose challenge was declined. */

import { catalogue } from "../../lib/language.js";
import { linkButton } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";

/** @import { State } from "../../net/protocol.js" */

const say = catalogue({
  declinedBy: { en: "{name} has declined", ru: "{name} отклоняет вызов" },
  declined: { en: "The challenge was declined", ru: "Вызов отклонён" },
  hint: { en: "Perhaps another time.", ru: "Может быть, в другой раз." },
  toPeople: { en: "Back to people", ru: "К знакомым" },
});

/** @param {State} [waiting] The room as I last saw it open, since a closed one names nobody. */
export function declinedPage(waiting) {
  const name = waiting?.seats.find(({ reserved_for }) => reserved_for)?.reserved_for;
  const title = name ? say("declinedBy", { name }) : say("declined");
  return deadEnd(title, say("hint"), linkButton(say("toPeople"), "/people", { primary: true }));
}
