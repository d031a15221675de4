import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Puzzles", ru: "Задачи" },
  welcome: {
    en: "Shashki combinations from the computer’s own games. Each has one best way.",
    ru: "Шашечные комбинации из партий компьютера. В каждой — один лучший путь.",
  },
  daily: { en: "Puzzle of the day", ru: "Задача дня" },
  all: { en: "All puzzles", ru: "Все задачи" },
  numbered: { en: "Puzzle {number}", ru: "Задача {number}" },
  numberedSolved: { en: "Puzzle {number}, solved", ru: "Задача {number}, решена" },
  solve: { en: "Solve it", ru: "Решить" },
  again: { en: "Solve it again", ru: "Решить ещё раз" },
  solved: { en: "Solved", ru: "Решена" },
  solvedCount: { en: "{done} of {total} solved", ru: "Решено {done} из {total}" },
  none: { en: "There are no puzzles of that kind.", ru: "Таких задач нет." },
  nextUnsolved: { en: "Next unsolved", ru: "Следующая нерешённая" },
  next: { en: "Next puzzle", ru: "Следующая задача" },
  theme: { en: "Theme", ru: "Тема" },
  difficulty: { en: "Difficulty", ru: "Сложность" },
  any: { en: "Any", ru: "Любая" },
  outOf: { en: "{difficulty} of {hardest}", ru: "{difficulty} из {hardest}" },
  grade: { en: "Difficulty {difficulty} of {hardest}", ru: "Сложность {difficulty} из {hardest}" },
  whiteMoves: { en: "White to move", ru: "Ход белых" },
  blackMoves: { en: "Black to move", ru: "Ход чёрных" },
  find: { en: "Find the combination.", ru: "Найдите комбинацию." },
  revealed: { en: "Theme: “{theme}”. {idea}", ru: "Тема — «{theme}». {idea}" },

  shot: { en: "Shot", ru: "Удар" },
  shotIdea: {
    en: "Capturing is compulsory, so a gift can cost more than it gives.",
    ru: "Бить обязательно, поэтому за подарок можно взять с лихвой.",
  },
  breakthrough: { en: "Breakthrough", ru: "Прорыв" },
  breakthroughIdea: {
    en: "An open road to the last rank is worth a sacrifice.",
    ru: "Ради свободной дороги в дамки не жаль и жертвы.",
  },
  crowning: { en: "Crowning", ru: "Удар в дамки" },
  crowningIdea: {
    en: "A man that reaches the last rank in a capture is a king at once.",
    ru: "Простая, дошедшая с боем до последнего ряда, сразу становится дамкой.",
  },
  turkish_strike: { en: "Turkish strike", ru: "Турецкий удар" },
  turkish_strikeIdea: {
    en: "Captured pieces stay on the board until the move ends, and get in the way.",
    ru: "Побитые шашки стоят на доске до конца хода и преграждают путь.",
  },
  backward_capture: { en: "Backward capture", ru: "Бой назад" },
  backward_captureIdea: {
    en: "A man moves only forwards, but captures backwards too.",
    ru: "Простая ходит только вперёд, а бьёт и назад.",
  },
  king_trap: { en: "King trap", ru: "Ловля дамки" },
  king_trapIdea: {
    en: "A king must capture too, even when that leads it into a trap.",
    ru: "Дамка тоже обязана бить, даже если попадёт в ловушку.",
  },
  quiet_move: { en: "Quiet move", ru: "Тихий ход" },
  quiet_moveIdea: {
    en: "A move that forces nothing can still leave no defence.",
    ru: "Ход ни к чему не вынуждает, но защиты от него нет.",
  },
});
