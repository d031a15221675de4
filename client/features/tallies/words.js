import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  rolls: { en: "Rolls", ru: "Броски" },
  doubles: { en: "Doubles", ru: "Дубли" },
  pips: { en: "Pips rolled", ru: "Выпало очков" },
  byChance: { en: "by chance", ru: "по теории" },
});
