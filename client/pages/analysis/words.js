import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Analysis board", ru: "Доска для анализа" },
  back: { en: "Back a move", ru: "На ход назад" },
  forward: { en: "Forward a move", ru: "На ход вперёд" },
  flip: { en: "Flip the board", ru: "Перевернуть доску" },
  setUp: { en: "Set up a position", ru: "Расставить позицию" },
  playOn: { en: "Play on against the computer", ru: "Доиграть с компьютером" },
  invitation: {
    en: "Move for either side, and I will say what I think.",
    ru: "Ходите за любую сторону, а я оценю ход.",
  },
  backToBoard: { en: "Back to the board", ru: "К анализу" },
  badLink: {
    en: "This link cannot be followed. {cause}",
    ru: "Не удаётся открыть ссылку. {cause}",
  },

  chances: { en: "Winning chances", ru: "Шансы на победу" },
  share: { en: "{side} {percent}%", ru: "{side} {percent}%" },
  bestMove: { en: "Best now: {move}.", ru: "Сейчас сильнее всего {move}." },
  draw: { en: "A draw.", ru: "Ничья." },
  won: { en: "{side} wins.", ru: "{side} выигрывают." },

  analyse: { en: "Analyse", ru: "Анализировать" },
  level: { en: "Level", ru: "Уровень" },
  side: { en: "You play", ru: "Ваш цвет" },
  start: { en: "Start", ru: "Начать" },
});
