import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  board: { en: "Shashki board", ru: "Шашечная доска" },
  white: { en: "White", ru: "Белые" },
  black: { en: "Black", ru: "Чёрные" },

  empty: { en: "empty", ru: "пусто" },
  whiteMan: { en: "white man", ru: "белая шашка" },
  whiteKing: { en: "white king", ru: "белая дамка" },
  blackMan: { en: "black man", ru: "чёрная шашка" },
  blackKing: { en: "black king", ru: "чёрная дамка" },
  taken: { en: "captured", ru: "побита" },
  selected: { en: "selected", ru: "выбрана" },
  movable: { en: "can move", ru: "может ходить" },
  forced: { en: "can capture", ru: "может бить" },
  hop: { en: "move here", ru: "можно пойти сюда" },
  end: { en: "finish the capture here", ru: "здесь можно закончить взятие" },
  "premove-from": { en: "premove from here", ru: "предварительный ход отсюда" },
  "premove-to": { en: "premove to here", ru: "предварительный ход сюда" },

  good: { en: "Good move: {route}", ru: "Хороший ход: {route}" },
  bad: { en: "Bad move: {route}", ru: "Плохой ход: {route}" },
  plain: { en: "Move: {route}", ru: "Ход: {route}" },
  marked: { en: "Look at {squares}", ru: "Обратите внимание на {squares}" },

  yourCapture: { en: "You must capture", ru: "Нужно бить" },
  mustCapture: { en: "You must capture, from {squares}", ru: "Бить обязательно: с {squares}" },
  ambiguous: {
    en: "Different captures end there. Show yours jump by jump.",
    ru: "Сюда ведут разные взятия. Покажите своё по одному прыжку.",
  },

  step: { en: "{start} to {end}", ru: "с {start} на {end}" },
  capture: {
    en: {
      one: "{start} to {end}, taking a piece",
      other: "{start} to {end}, taking {count} pieces",
    },
    ru: {
      one: "с {start} на {end}, взята {count} шашка",
      few: "с {start} на {end}, взяты {count} шашки",
      many: "с {start} на {end}, взято {count} шашек",
    },
  },

  no_pieces: { en: "The last piece was captured", ru: "Взята последняя шашка" },
  no_moves: { en: "Every remaining piece is blocked", ru: "Все оставшиеся шашки заперты" },
  king_each: { en: "One king each is left", ru: "Осталось по одной дамке" },
  repetition: { en: "The same position came three times", ru: "Позиция повторилась трижды" },
  king_moves: {
    en: "Fifteen moves by kings alone, with no capture",
    ru: "Пятнадцать ходов одними дамками без взятий",
  },
  lone_king: {
    en: "The lone king held out for fifteen moves",
    ru: "Одинокая дамка продержалась пятнадцать ходов",
  },
  balance: {
    en: "The ending went too long with no capture or new king",
    ru: "В окончании слишком долго не было взятий и новых дамок",
  },
  main_road: {
    en: "The lone king held the main road for five moves",
    ru: "Одинокая дамка пять ходов удерживала большак",
  },
  few_pieces: {
    en: "Two pieces did not catch the lone king in five moves",
    ru: "Две шашки не поймали одинокую дамку за пять ходов",
  },
  allGivenAway: {
    en: "The winner gave every piece away",
    ru: "Победитель отдал все свои шашки",
  },
  blockedAndWon: {
    en: "The winner was left without a move",
    ru: "Победитель остался без хода",
  },
});
