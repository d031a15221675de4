import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Leaders", ru: "Лучшие во дворе" },
  hint: {
    en: "Only games against the computer and established strangers count here, and it takes enough recent ones to appear.",
    ru: "Здесь в зачёт идут только партии с компьютером и опытными незнакомцами, и недавних партий должно быть достаточно.",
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
