import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  messages: { en: "Messages", ru: "Переписка" },
  unread: {
    en: { one: "Messages: {count} new", other: "Messages: {count} new" },
    ru: {
      one: "Переписка: {count} новое",
      few: "Переписка: {count} новых",
      other: "Переписка: {count} новых",
    },
  },
  none: {
    en: "Only the players see what is typed here. It stays with the game.",
    ru: "Написанное здесь видят только игроки. Переписка сохранится вместе с партией.",
  },
  muted: {
    en: "You will not see what others say here, or be notified of it.",
    ru: "Чужие сообщения здесь скрыты, и уведомлений о них не будет.",
  },
  mute: { en: "Mute", ru: "Заглушить" },
  message: { en: "Message", ru: "Сообщение" },
  send: { en: "Send", ru: "Отправить" },
  sending: { en: "Sending…", ru: "Отправляется…" },
  you: { en: "You", ru: "Вы" },
  wrote: { en: "{name}: {text}", ru: "{name}: {text}" },
  phrases: { en: "Set phrases, which spectators see too", ru: "Готовые фразы: их видят и зрители" },
});
