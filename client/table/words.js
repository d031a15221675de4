import { catalogue } from "../lib/language.js";

export const say = catalogue({
  computer: { en: "Computer", ru: "Компьютер" },
  emptySeat: { en: "Free seat", ru: "Свободное место" },
  easy: { en: "Easy", ru: "Лёгкий" },
  medium: { en: "Medium", ru: "Средний" },
  hard: { en: "Hard", ru: "Сильный" },
  master: { en: "Master", ru: "Мастер" },
  you: { en: "You", ru: "Вы" },
  online: { en: "Online", ru: "В сети" },
  away: { en: "Away", ru: "Не в сети" },
  yourTurn: { en: "Your turn", ru: "Ваш ход" },
  theirTurn: { en: "To move", ru: "Ходит" },
  score: { en: "Score", ru: "Счёт" },
  moves: { en: "Moves", ru: "Ходы" },
  noMoves: { en: "Moves will be listed here.", ru: "Здесь появятся ходы." },
});
