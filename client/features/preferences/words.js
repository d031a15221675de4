import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Preferences", ru: "Настройки" },

  largeText: { en: "Large text", ru: "Крупный текст" },
  largeTextHint: { en: "On every page.", ru: "На всех страницах." },
  highContrast: { en: "High contrast", ru: "Высокий контраст" },
  highContrastHint: { en: "Stronger text and outlines.", ru: "Текст и контуры чётче." },
  largeIndex: { en: "Large card faces", ru: "Крупные индексы" },
  largeIndexHint: { en: "A big rank and suit.", ru: "Достоинство и масть видны издалека." },
  fourColours: { en: "Four colours", ru: "Четыре цвета" },
  fourColoursHint: { en: "Each suit has its own.", ru: "У каждой масти свой." },
  sound: { en: "Sounds", ru: "Звуки" },
  soundHint: { en: "Pieces, cards, dice and the clock.", ru: "Шашки, карты, кости и часы." },
  remarks: { en: "Table talk", ru: "Реплики за столом" },
  remarksHint: {
    en: "Show other players’ phrases and reactions.",
    ru: "Показывать фразы и реакции других игроков.",
  },
  coach: { en: "Coach", ru: "Тренер" },
  coachHint: {
    en: "Verdicts and hints in games against the computer.",
    ru: "Оценка ходов и подсказки в партиях с компьютером.",
  },
  confirmMoves: { en: "Confirm moves", ru: "Подтверждать ходы" },
  confirmMovesHint: {
    en: "Ask before sending a move. Nardy always asks.",
    ru: "Спрашивать перед отправкой хода. В нардах так всегда.",
  },
  premoves: { en: "Premoves", ru: "Предварительные ходы" },
  premovesHint: {
    en: "In shashki, choose a move while your opponent thinks.",
    ru: "В шашках выбирать ход, пока соперник думает.",
  },
  autoForced: { en: "Play forced moves", ru: "Единственный ход — сразу" },
  autoForcedHint: {
    en: "When only one move is possible, it is made for you.",
    ru: "Если выбора нет, ход будет сделан за вас.",
  },
});
