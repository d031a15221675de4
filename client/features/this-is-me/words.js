import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  haveLink: { en: "I have a private link", ru: "У меня есть личная ссылка" },
  privateLink: { en: "Private link", ru: "Личная ссылка" },
  pasteHint: {
    en: "Paste it here. To make one, open Profile in the browser where you first played.",
    ru: "Вставьте её сюда. Создать ссылку можно в профиле — в браузере, где вы начали играть.",
  },
  notALink: {
    en: "That is not a private link, or not the whole of it",
    ru: "Это не личная ссылка, или она скопирована не целиком",
  },
  goOn: { en: "Continue", ru: "Продолжить" },
  playedBefore: { en: "Played in Safari before?", ru: "Уже играли в Safari?" },
  playedBeforeHint: {
    en: "Bring your games here: open Profile in Safari, make a private link and paste it below. You can also do this later, under Profile.",
    ru: "Перенесите партии сюда: откройте профиль в Safari, создайте личную ссылку и вставьте её ниже. Это можно сделать и позже, в профиле.",
  },
  inMessenger: { en: "Only this app’s browser knows you", ru: "Вас помнит только этот браузер" },
  notNow: { en: "Not now", ru: "Позже" },
  move: { en: "Move…", ru: "Перейти…" },
  carry: { en: "Continue in your browser", ru: "Продолжить в своём браузере" },
  carryHint: {
    en: "Chrome or Safari would take you for someone new. Copy your private link and open it there: your seat and your games come with you.",
    ru: "Chrome или Safari примет вас за нового гостя. Скопируйте личную ссылку и откройте её там: место и партии останутся вашими.",
  },
  keepSecret: {
    en: "Send it to nobody: whoever opens it becomes you.",
    ru: "Никому её не отправляйте: кто её откроет, станет вами.",
  },
  replacesLink: {
    en: "Your earlier private link will stop working.",
    ru: "Прежняя личная ссылка перестанет работать.",
  },
  copyLink: { en: "Copy my private link", ru: "Скопировать ссылку" },

  thisIsMe: { en: "This is me", ru: "Это я" },
  isItYou: { en: "Is one of these seats yours?", ru: "Одно из этих мест — ваше?" },
  linkOnly: {
    en: "If you sat down in another browser, your private link brings you back.",
    ru: "Если вы сели играть в другом браузере, вернуться поможет личная ссылка.",
  },
  linkOrAsk: {
    en: "If you sat down in another browser, your private link brings everything back. Without it, ask the table for this one seat.",
    ru: "Если вы сели играть в другом браузере, личная ссылка вернёт всё. Без неё можно попросить у стола одно это место.",
  },
  iAm: { en: "Ask for the seat: {name}", ru: "Попросить место: {name}" },
  asked: { en: "Waiting for a player to agree", ru: "Ждём согласия игрока" },
  askedAlone: { en: "Agree to it in your first browser", ru: "Подтвердите в первом браузере" },
  refused: { en: "The table said no", ru: "Вам отказали" },
  revoked: { en: "The seat’s owner said no", ru: "Хозяин места вам отказал" },
  veiled: { en: "You play from the next deal", ru: "Вы играете со следующей раздачи" },
  void: {
    en: "Not counted: played from a second device",
    ru: "Не в счёт: игра с другого устройства",
  },

  notCounted: { en: "Not counted", ru: "Не в счёт" },
  wasItYou: { en: "A second device: is it you?", ru: "Второе устройство: это вы?" },
  seatAsked: { en: "Someone asks for a seat", ru: "Кто-то просит место" },
  someoneAsks: { en: "Someone says they are {name}", ru: "Кто-то говорит, что это {name}" },
  letIn: { en: "Let in", ru: "Пустить" },
  no: { en: "No", ru: "Нет" },
  asksForMine: {
    en: "Another device asks for your seat",
    ru: "Другое устройство просит ваше место",
  },
  hasMine: {
    en: "Another device was let into your seat",
    ru: "На ваше место пустили другое устройство",
  },
  itIsMe: { en: "It’s me", ru: "Это я" },
  notMe: { en: "Not me", ru: "Не я" },
  putOut: { en: "Put the other device out", ru: "Отключить другое устройство" },
  putOutHint: {
    en: "Whatever it did without your word is undone: its moves are taken back, or a game in which it saw dice or cards is called off. Nobody can ask for your seat here again.",
    ru: "Всё, что оно сделало без вашего согласия, отменится: ходы вернутся, а партия, где оно видело кости или карты, будет прервана. Просить ваше место здесь больше не смогут.",
  },
  putOutNow: { en: "Put it out", ru: "Отключить" },
  shared: {
    en: "{name} may now play from a second device",
    ru: "{name} теперь может играть с другого устройства",
  },
  reclaimed: {
    en: "{name} has put the second device out",
    ru: "{name}: другое устройство отключено",
  },
});
