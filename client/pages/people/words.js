import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "People", ru: "Знакомые" },
  none: { en: "Nobody here yet", ru: "Пока никого нет" },
  noneHint: {
    en: "Invite someone and finish a game. They will be here, with your score, one tap from the next game.",
    ru: "Позовите друга и доиграйте партию. Здесь появится ваш счёт, а на новую партию можно будет позвать одним касанием.",
  },
  play: { en: "Choose a game", ru: "Выбрать игру" },
  here: { en: "Here now", ru: "Сейчас здесь" },
  away: { en: "Away · play across days", ru: "Не в сети · по дням" },
  challenge: { en: "Challenge", ru: "Позвать" },
  challengeTo: {
    en: "Challenge {name} to {game}. The score is {score}",
    ru: "Позвать: {name}, {game}. Счёт {score}",
  },
  ourGames: { en: "Our games", ru: "Наши партии" },
  more: { en: "More about {name}", ru: "{name}: ещё" },
  termsHint: { en: "Challenge on other terms:", ru: "Позвать на других условиях:" },
  otherTerms: { en: "{game}…", ru: "{game}…" },
  remove: { en: "Remove", ru: "Убрать" },
  removeTitle: { en: "Remove {name}?", ru: "{name}: убрать из списка?" },
  removeHint: {
    en: "You leave each other’s lists, and neither can challenge the other. Your games are kept.",
    ru: "Вы пропадёте из списков друг друга и не сможете звать друг друга играть. Партии сохранятся.",
  },
  strangers: { en: "Recent opponents", ru: "Недавние соперники" },
  blocked: { en: "Blocked", ru: "Чёрный список" },
});
