import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Lessons", ru: "Уроки" },
  heading: { en: "Learn to play", ru: "Научитесь играть" },
  welcome: {
    en: "Short lessons on a real board, from your first move to your first rated game.",
    ru: "Короткие уроки за настоящей доской: от первого хода до первой партии на рейтинг.",
  },
  lessonsDone: { en: "{done} of {count} done", ru: "Пройдено {done} из {count}" },
  begin: { en: "Begin", ru: "Начать" },
  carryOn: { en: "Continue", ru: "Продолжить" },
  toPath: { en: "All lessons", ru: "Все уроки" },
  allPaths: { en: "Other games", ru: "Другие игры" },
  puzzles: { en: "Puzzles", ru: "Задачи" },
  puzzlesHint: {
    en: "Shashki combinations, from one simple shot to deep sacrifices.",
    ru: "Шашечные комбинации: от простого удара до глубоких жертв.",
  },
  daily: { en: "Puzzle of the day", ru: "Задача дня" },
  allPuzzles: { en: "All puzzles", ru: "Все задачи" },
  rules: { en: "Rules", ru: "Правила" },
  rulesHint: {
    en: "Every rule with diagrams, some strategy, and the players’ own words.",
    ru: "Все правила с диаграммами, немного стратегии и словарь игроков.",
  },

  done: { en: "Done", ru: "Пройден" },
  locked: { en: "Locked", ru: "Пока закрыт" },
  exercises: {
    en: { one: "{count} exercise", other: "{count} exercises" },
    ru: { one: "{count} задание", few: "{count} задания", other: "{count} заданий" },
  },
  quizOpen: { en: "Know the rules? Start here", ru: "Знаете правила? Начните отсюда" },
  playRated: { en: "Play a rated game", ru: "Сыграть на рейтинг" },
  lockedTitle: { en: "This lesson is still locked", ru: "Этот урок пока закрыт" },
  lockedHint: { en: "It opens after “{title}”.", ru: "Он откроется после урока «{title}»." },

  lessonNumber: { en: "{game} · lesson {number}", ru: "{game} · урок {number}" },
  count: { en: "{number} of {total}", ru: "{number} из {total}" },
  next: { en: "Next", ru: "Дальше" },
  lessonDone: { en: "Lesson complete", ru: "Урок пройден" },
  upNext: { en: "Up next: “{title}”.", ru: "Дальше — «{title}»." },
  nextLesson: { en: "Next lesson", ru: "Следующий урок" },
  pathDone: {
    en: "That was the last one. You are ready for a real opponent.",
    ru: "Это был последний урок. Пора встретиться с настоящим соперником.",
  },

  warmUp: { en: "Warm-up", ru: "Разминка" },
  right: { en: "Right.", ru: "Верно." },
  wrong: { en: "Not so.", ru: "Неверно." },
  score: { en: "{right} of {total} right.", ru: "Верных ответов: {right} из {total}." },
  passMark: { en: "You need {mark} to pass.", ru: "Для зачёта нужно {mark}." },
  passed: { en: "Quiz passed", ru: "Зачёт сдан" },
  notPassed: { en: "Not this time", ru: "Пока не зачёт" },
  tryAgain: { en: "Try again", ru: "Попробовать снова" },
});
