/** A turn as it is said aloud: the roll, then where each checker went. */

import { catalogue } from "../../lib/language.js";
import { callIn, journeys, OFF, readMove } from "./position.js";

const say = catalogue({
  roll: { en: "rolled {dice}", ru: "выпало {dice}" },
  fromTo: { en: "{from} to {to}", ru: "с {from} на {to}" },
  off: { en: "off from {from}", ru: "выброс с {from}" },
  times: { en: "twice|three times|four times", ru: "дважды|трижды|четыре раза" },
  double: { en: "I double", ru: "удваиваю" },
  take: { en: "I take", ru: "принимаю" },
  drop: { en: "I drop", ru: "сдаюсь" },
  stuck: { en: "No move", ru: "Хода нет" },
});

/** @type {import("../../features/speech/contract.js").SayMove<import("./position.js").View>} */
export default function sayMove({ move }, { dice }) {
  const call = callIn(move);
  if (call) return call === "roll" ? "" : say(call);
  const made = journeys(readMove(move)).map((step) =>
    say(step.to === OFF ? "off" : "fromTo", step),
  );
  const counted = [...new Set(made)].map((journey) => {
    const count = made.filter((each) => each === journey).length;
    return count > 1 ? `${journey} ${say("times").split("|")[count - 2]}` : journey;
  });
  return `${say("roll", { dice: dice.join(", ") })}. ${counted.join(", ") || say("stuck")}`;
}
