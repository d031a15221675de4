import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Import games", ru: "Загрузить партии" },
  pitch: {
    en: "Bring a PDN file of shashki games, or any game saved from Dvorik, and the coach will go over it.",
    ru: "Откройте PDN-файл с шашечными партиями или любую партию, сохранённую в «Дворике», и тренер её разберёт.",
  },
  choose: { en: "Choose a file", ru: "Выбрать файл" },
  orDrop: { en: "or drop it on this page", ru: "или перетащите его на страницу" },
  paste: { en: "Or paste the moves", ru: "Или вставьте запись партии" },
  read: { en: "Read the text", ru: "Прочитать текст" },
  reading: { en: "Reading…", ru: "Читаем…" },
  nothingPasted: { en: "Paste a game first.", ru: "Сначала вставьте запись партии." },
  tooLarge: {
    en: "This is too large: the limit is {limit} MB. Split the file into parts.",
    ru: "Слишком много данных: предел — {limit} МБ. Разделите файл на части.",
  },
  unreadable: {
    en: "This file did not open. Is it a folder?",
    ru: "Файл не открылся. Может быть, это папка?",
  },

  found: {
    en: { one: "{count} game", other: "{count} games" },
    ru: { one: "{count} партия", few: "{count} партии", many: "{count} партий" },
  },
  failed: { en: "with errors: {count}", ru: "с ошибками: {count}" },
  search: { en: "Find a player, event or year", ru: "Найти игрока, турнир или год" },
  onlyErrors: { en: "Only with errors", ru: "Только с ошибками" },
  noMatch: { en: "No game matches.", ru: "Таких партий нет." },
  showMore: { en: "Show more", ru: "Показать ещё" },
  unnamed: { en: "Game {number}", ru: "Партия {number}" },
  review: { en: "Review", ru: "Разбор" },
  asStudy: { en: "Open as a study", ru: "Открыть как тетрадь" },
  asStudyHint: {
    en: "Each game becomes a chapter, with its comments and variations.",
    ru: "Каждая партия станет главой, с комментариями и вариантами.",
  },
});
