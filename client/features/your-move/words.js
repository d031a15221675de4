import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  next: { en: "Next", ru: "Дальше" },
  nextGame: { en: "Next game where it is your move", ru: "Дальше: следующая партия, где ваш ход" },
  timeLeft: { en: "{time} left", ru: "осталось {time}" },
  lastMinute: { en: "under a minute left", ru: "меньше минуты" },
  resume: { en: "Carry on", ru: "Продолжить" },
  challengesYou: { en: "Invites you to play", ru: "Зовёт вас сыграть" },
});
