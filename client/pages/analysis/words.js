import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Analysis board", ru: "Доска для анализа" },
  setUp: { en: "Set up a position", ru: "Расставить позицию" },
  analyse: { en: "Analyse", ru: "Анализировать" },
  keep: { en: "Save as a study", ru: "Сохранить в тетрадь" },
  badLink: {
    en: "This link cannot be followed. {cause}",
    ru: "Не удаётся открыть ссылку. {cause}",
  },
});
