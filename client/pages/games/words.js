import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "My games", ru: "Мои партии" },
  importFile: { en: "Import a file", ru: "Загрузить файл" },
  analysisBoard: { en: "Analysis board", ru: "Доска анализа" },
  none: { en: "No finished games yet", ru: "Сыгранных партий пока нет" },
  noneHint: {
    en: "Play one to the end and it will be here, for the coach to go over with you move by move.",
    ru: "Доиграйте партию, и она появится здесь: тренер разберёт её с вами ход за ходом.",
  },
  play: { en: "Choose a game", ru: "Выбрать игру" },
  older: { en: "Show older games", ru: "Показать более ранние" },
  game: { en: "Game", ru: "Игра" },
  result: { en: "Result", ru: "Итог" },
  opponent: { en: "Opponent", ru: "Соперник" },
  anyGame: { en: "All games", ru: "Все игры" },
  anyResult: { en: "Any result", ru: "Любой итог" },
  anyOpponent: { en: "Any opponent", ru: "Любой соперник" },
  noneLikeThat: { en: "You have no such games", ru: "Таких партий у вас нет" },
  download: { en: "Download as {format}", ru: "Скачать в {format}" },
  won: { en: "Won", ru: "Победа" },
  lost: { en: "Lost", ru: "Поражение" },
  drawn: { en: "Draw", ru: "Ничья" },
  called_off: { en: "Called off", ru: "Отменена" },
  rating: { en: "Rating {change}", ru: "Рейтинг {change}" },
  rated: { en: "Rated", ru: "На рейтинг" },
});
