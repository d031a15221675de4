import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  best: { en: "Best move", ru: "Лучший ход" },
  good: { en: "Good move", ru: "Хороший ход" },
  slight: { en: "Costs little", ru: "Не страшно" },
  inaccuracy: { en: "Inaccuracy", ru: "Неточность" },
  mistake: { en: "Mistake", ru: "Ошибка" },
  blunder: { en: "Blunder", ru: "Грубая ошибка" },
  forced: { en: "Only move", ru: "Единственный ход" },
  earlier: { en: "Earlier, {move}.", ru: "Ранее: {move}." },
  better: { en: "Better: {move}", ru: "Лучше: {move}" },

  coach: { en: "Coach", ru: "Тренер" },
  welcome: {
    en: "Make a move and I will say what I think of it, or ask for a hint.",
    ru: "Сделайте ход, и я его оценю. Можно и попросить подсказку.",
  },
  over: {
    en: "The game is over. Its review shows the turning points.",
    ru: "Партия окончена. Переломные моменты покажет разбор.",
  },
  calledOff: { en: "The game was called off.", ru: "Партия отменена." },
  thinking: { en: "Let me see…", ru: "Сейчас посмотрим…" },
  busy: {
    en: "I am busy just now. Play on, or ask again in a moment.",
    ru: "Тренер сейчас занят. Играйте дальше или спросите чуть позже.",
  },
  askAgain: { en: "Ask again", ru: "Спросить" },
  hint: { en: "Hint", ru: "Подсказка" },
  hinted: { en: "Hint: {move}", ru: "Совет: {move}" },
  lastMove: { en: "Verdict", ru: "Оценка" },
  whichMove: { en: "Which move?", ru: "Какой ход?" },
  showMe: { en: "Show me", ru: "Показать" },
  tryAgain: { en: "Try again", ru: "Заново" },
  anotherTry: { en: "Look for a stronger move.", ru: "Поищите ход сильнее." },
  backToGame: { en: "Back to the game", ru: "К партии" },
  playedLine: { en: "What your move leads to", ru: "К чему ведёт ваш ход" },
  betterLine: { en: "What was better", ru: "Как было лучше" },
});
