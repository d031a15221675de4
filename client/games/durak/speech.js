/** A move as a player says it at the table. */

import { catalogue } from "../../lib/language.js";
import { defenderOf, readMove } from "./view.js";
import { cardNames } from "./words.js";

const say = catalogue({
  lead: { en: "leading the {card}", ru: "хожу {card}" },
  beat: { en: "beating it with the {card}", ru: "бью {card}" },
  throwIn: { en: "throwing in the {card}", ru: "подкидываю {card}" },
  transfer: { en: "transferring with the {card}", ru: "перевожу {card}" },
  show: { en: "showing the {card}", ru: "показываю {card}" },
  take: { en: "taking", ru: "беру" },
  bito: { en: "bito", ru: "бито" },
});

/** @type {import("../../features/speech/contract.js").SayMove<import("./view.js").View>} */
export default function sayMove({ seat, move }, before, after) {
  const { kind, cards } = readMove(move);
  if (move === "take") return say("take");
  // Of all the passes, only the one that ends a beaten round is news.
  if (cards.length === 0) return after.table.length === 0 && !before.taking ? say("bito") : "";
  const means = { card: cardNames(cards, "means") };
  if (kind === "show") return say("show", { card: cardNames(cards, "object") });
  if (kind === "transfer") return say("transfer", means);
  if (before.table.length === 0) return say("lead", means);
  if (seat === defenderOf(before)) return say("beat", means);
  return say("throwIn", { card: cardNames(cards, "object") });
}
