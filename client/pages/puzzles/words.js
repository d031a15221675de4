import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Puzzles", ru: "Задачи" },
  game: { en: "Game", ru: "Игра" },
  atMyLevel: { en: "At my level", ru: "По моим силам" },
  welcome: {
    en: "Each has one best way. They get harder as you solve them.",
    ru: "В каждой — один лучший путь. Чем больше решаете, тем они труднее.",
  },
  rating: {
    en: "is your puzzle rating. Only the first try at each counts.",
    ru: "— ваш рейтинг в задачах. В зачёт идёт только первая попытка.",
  },
  ratingNow: { en: "My rating: {rating}", ru: "Мой рейтинг: {rating}" },
  begin: { en: "Begin", ru: "Начать" },
  daily: { en: "Puzzle of the day", ru: "Задача дня" },
  all: { en: "All puzzles", ru: "Все задачи" },
  numbered: { en: "Puzzle {number}", ru: "Задача {number}" },
  solve: { en: "Solve it", ru: "Решить" },
  again: { en: "Solve it again", ru: "Решить ещё раз" },
  solved: { en: "Solved", ru: "Решена" },
  solvedCount: { en: "{done} of {total} solved", ru: "Решено {done} из {total}" },
  next: { en: "Next puzzle", ru: "Следующая задача" },
  theme: { en: "Theme", ru: "Тема" },
  any: { en: "Any", ru: "Любая" },
  grade: { en: "Difficulty {difficulty} of {hardest}", ru: "Сложность {difficulty} из {hardest}" },
  toMove: { en: "{side} to move.", ru: "{side} начинают." },
  find: { en: "Find the combination.", ru: "Найдите комбинацию." },
  findTurn: { en: "Find the best turn.", ru: "Найдите лучший ход." },
  findWin: {
    en: "Your opponent holds: {cards}. Find the only way to win.",
    ru: "У соперника: {cards}. Найдите единственный путь к победе.",
  },
  noWin: {
    en: "After that, the best defence stops you winning.",
    ru: "После этого при лучшей защите уже не выиграть.",
  },
  revealed: { en: "Theme: “{theme}”. {idea}", ru: "Тема — «{theme}». {idea}" },
  mistakes: { en: "My own mistakes", ru: "Мои ошибки" },
  noMistakes: {
    en: "Open the review of a game of yours, and its mistakes come here as puzzles.",
    ru: "Откройте разбор своей партии — и её ошибки появятся здесь как задачи.",
  },
  mistakeCounts: {
    en: "To try now: {due}. Coming back later: {later}. Put right: {right}.",
    ru: "Ждут решения: {due}. Вернутся позже: {later}. Исправлено: {right}.",
  },
  putRight: { en: "Put them right", ru: "Исправить" },
});
