import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Rules", ru: "Правила" },
  games: { en: "Games", ru: "Игры" },
  contents: { en: "Contents", ru: "Содержание" },
  lessons: { en: "Learn by playing", ru: "Пройти уроки" },
});
