import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  challengesYou: { en: "{name} challenges you", ru: "{name} зовёт вас сыграть" },
  accept: { en: "Accept", ru: "Принять" },
  decline: { en: "Decline", ru: "Отказаться" },
  later: { en: "Answer later", ru: "Ответить позже" },
  laterHint: {
    en: "The challenge is waiting on the People page",
    ru: "Вызов ждёт на странице «Знакомые»",
  },

  opponents: { en: "Who I am playing", ru: "С кем я играю" },
  bothAgree: {
    en: "A stranger joins your people after a game, and only if you both agree.",
    ru: "Соперник станет вашим знакомым после партии, и только если вы оба согласны.",
  },
  known: { en: "One of your people", ru: "У вас в знакомых" },
  stranger: { en: "Not one of your people", ru: "Не в знакомых" },
  iOffered: { en: "Waiting for them to agree", ru: "Ждём согласия" },
  theyOffered: { en: "Would like to add you", ru: "Хочет добавить вас" },
  blocked: { en: "Blocked", ru: "В чёрном списке" },
  add: { en: "Add", ru: "Добавить" },
  withdraw: { en: "Withdraw", ru: "Отозвать" },
  block: { en: "Block", ru: "Заблокировать" },
  unblock: { en: "Unblock", ru: "Разблокировать" },
  blockTitle: { en: "Block {name}?", ru: "{name}: заблокировать?" },
  blockHint: {
    en: "They will not be paired with you, challenge you or sit down in your rooms, and they will not be told. A game that has begun goes on.",
    ru: "Этот игрок не попадёт к вам в пару, не вызовет вас и не сядет за ваш стол. Мы ему об этом не скажем. Начатая партия продолжится.",
  },
});
