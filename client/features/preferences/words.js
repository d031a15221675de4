import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Preferences", ru: "Настройки" },

  reading: { en: "Reading", ru: "Чтение" },
  table: { en: "Board colours", ru: "Цвет доски" },
  cards: { en: "Cards", ru: "Карты" },
  hearing: { en: "Sound and talk", ru: "Звук и общение" },
  moves: { en: "Making moves", ru: "Ходы" },
  computer: { en: "Against the computer", ru: "Игра с компьютером" },

  wood: { en: "Wood", ru: "Дерево" },
  green: { en: "Moss", ru: "Мох" },
  blue: { en: "Sea", ru: "Море" },
  grey: { en: "Stone", ru: "Камень" },

  computerPace: { en: "The computer’s pace", ru: "Темп компьютера" },
  slow: { en: "Slow", ru: "Не спеша" },
  normal: { en: "Normal", ru: "Обычно" },
  quick: { en: "Quick", ru: "Быстро" },

  speech: { en: "Speak the moves", ru: "Ходы вслух" },
  speechHint: {
    en: "Each move, your turn and the result.",
    ru: "Каждый ход, ваша очередь и итог партии.",
  },
  speechSample: { en: "Moves will be spoken aloud.", ru: "Ходы будут звучать вслух." },
  noVoice: {
    en: "This browser has no English voice, so nothing is spoken. Add one in the device’s speech settings.",
    ru: "В этом браузере нет русского голоса, поэтому ходы не звучат. Добавьте его в настройках речи на устройстве.",
  },

  largeText: { en: "Large text", ru: "Крупный текст" },
  largeTextHint: { en: "On every page.", ru: "На всех страницах." },
  highContrast: { en: "High contrast", ru: "Высокий контраст" },
  highContrastHint: { en: "Stronger text and outlines.", ru: "Текст и контуры чётче." },
  largeIndex: { en: "Large indices", ru: "Крупные индексы" },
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
    en: "Ask before sending a move.",
    ru: "Спрашивать перед отправкой хода.",
  },
  premoves: { en: "Premoves", ru: "Предварительные ходы" },
  premovesHint: {
    en: "In shashki, choose a move while your opponent thinks.",
    ru: "В шашках выбирать ход, пока соперник думает.",
  },
  autoPass: { en: "Pass for me when I have nothing", ru: "Пасовать за меня, когда нечем ходить" },
  autoPassHint: {
    en: "In Durak: passes when you have nothing to throw in, and takes when nothing beats the card. Others may guess why.",
    ru: "В дураке: пас, если нечего подкинуть, и «беру», если нечем бить. Соперники могут догадаться почему.",
  },
  autoForced: { en: "Play forced moves", ru: "Единственный ход — сразу" },
  autoForcedHint: {
    en: "When only one move is possible, or no choice matters in a nardy bear-off, it is made for you.",
    ru: "Если выбора нет или при выбросе в нардах он ничего не меняет, ход будет сделан за вас.",
  },
});
