import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  task: { en: "Exercise", ru: "Задание" },
  you: { en: "You", ru: "Вы" },
  opponent: { en: "Opponent", ru: "Соперник" },
  restart: { en: "Start again", ru: "Начать заново" },
  hint: { en: "Hint", ru: "Подсказка" },
  solution: { en: "Solution", ru: "Решение" },
  skip: { en: "Skip", ru: "Пропустить" },
  illegal: { en: "Not allowed.", ru: "Так нельзя." },
  wrong: { en: "Not quite.", ru: "Не совсем." },
  stronger: {
    en: "That is playable, but there is a stronger move.",
    ru: "Так играть можно, но есть ход сильнее.",
  },
  weaker: { en: "There is a stronger move.", ru: "Есть ход сильнее." },
  unchecked: { en: "Your move could not be checked.", ru: "Ход не удалось проверить." },
  goOn: { en: "Good so far. Your move again.", ru: "Пока всё верно. Снова ваш ход." },
  solved: { en: "Well done!", ru: "Отлично!" },
  failed: { en: "Not this time: start again.", ru: "Не вышло: начните заново." },
  hintFrom: { en: "Begin from {place}.", ru: "Начните ход с {place}." },
  hintMore: { en: "Ask again for the move.", ru: "Спросите ещё раз, чтобы узнать ход." },
  hintMove: { en: "Try this: {move}.", ru: "Попробуйте так: {move}." },
  keptHere: {
    en: "No connection. Your progress is kept on this device, and will be sent later.",
    ru: "Нет связи. Результат остался на этом устройстве и будет отправлен позже.",
  },
  notSaved: { en: "Your progress was not saved.", ru: "Результат не сохранён." },
  reread: { en: "Read the lesson", ru: "Перечитать урок" },
  watch: { en: "Watch:", ru: "Смотрите:" },
  yourGo: { en: "Now play it yourself:", ru: "Теперь сыграйте сами:" },
  notCounted: { en: "This try was not counted.", ru: "Эта попытка не засчитана." },
});
