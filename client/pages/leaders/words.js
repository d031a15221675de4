import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Leaders", ru: "Лучшие во дворе" },
  hint: {
    en: "Settled ratings only: those with enough recent games behind them.",
    ru: "Только устоявшиеся рейтинги: за ними достаточно недавних партий.",
  },
  game: { en: "Game", ru: "Игра" },
  place: { en: "#", ru: "№" },
  player: { en: "Player", ru: "Игрок" },
  games: { en: "Games", ru: "Партий" },
  rating: { en: "Rating", ru: "Рейтинг" },
  empty: { en: "First place is open", ru: "Первое место свободно" },
  emptyHint: {
    en: "Nobody’s rating has settled yet. Play rated games, and it could be yours.",
    ru: "Ни у кого рейтинг ещё не устоялся. Играйте на рейтинг — и оно может стать вашим.",
  },
  computer: { en: "The computer’s levels", ru: "Уровни компьютера" },
  playRated: { en: "Play a rated game", ru: "Сыграть на рейтинг" },
});
