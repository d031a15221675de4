/** A move as a player says it at the table. */

import { catalogue } from "../../lib/language.js";
import { cardOf, defenderOf } from "./view.js";
import { cardName } from "./words.js";

const say = catalogue({
  lead: { en: "leading the {card}", ru: "хожу {card}" },
  beat: { en: "beating it with the {card}", ru: "бью {card}" },
  throwIn: { en: "throwing in the {card}", ru: "подкидываю {card}" },
  transfer: { en: "transferring with the {card}", ru: "перевожу {card}" },
  take: { en: "taking", ru: "беру" },
  bito: { en: "bito", ru: "бито" },
});

/** @type {import("../../features/speech/contract.js").SayMove<import("./view.js").View>} */
export default function sayMove({ seat, move }, before, after) {
  const card = cardOf(move);
  if (move === "take") return say("take");
  // Of all the passes, only the one that ends a beaten round is news.
  if (!card) return after.table.length === 0 && !before.taking ? say("bito") : "";
  const means = { card: cardName(card, "means") };
  if (move !== card) return say("transfer", means);
  if (before.table.length === 0) return say("lead", means);
  if (seat === defenderOf(before)) return say("beat", means);
  return say("throwIn", { card: cardName(card, "object") });
}
