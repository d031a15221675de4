import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  rules: { en: "Rules", ru: "Правила" },
  rulings: { en: "Rulings", ru: "Наш уговор" },
  rulingsLead: {
    en: "Tables differ on these points. This is how Dvorik settles them.",
    ru: "В каждом дворе об этом договариваются по-своему. В Дворике принято так.",
  },
  variants: { en: "House rules", ru: "Свои правила" },
  variantsLead: {
    en: "Whoever opens a room may switch these on, under “House rules”.",
    ru: "Их может включить тот, кто открывает комнату, в пункте «Свои правила».",
  },
  strategy: { en: "Strategy", ru: "Стратегия" },
  mistakes: { en: "Common mistakes", ru: "Частые ошибки" },
  glossary: { en: "Russian words", ru: "Словарик" },
  questions: { en: "Questions", ru: "Вопросы и ответы" },
  legal: { en: "Allowed:", ru: "Можно:" },
  forbidden: { en: "Not allowed:", ru: "Нельзя:" },
  rulesOf: { en: "Rules: {game}", ru: "Правила: {game}" },
  whole: {
    en: "Strategy and questions, in a new tab",
    ru: "Советы и ответы на вопросы — в новой вкладке",
  },
});

/** @type {import("./contract.js").Topic<never>[]} What is asked whatever the game. */
export const commonQuestions = [
  {
    title: { en: "Do I need an account?", ru: "Нужна ли регистрация?" },
    text: [
      {
        en: "No. There is no password and no email address: you play as a guest, and your browser remembers you. A private link carries your name, games, lessons and ratings to another device. You can also download or delete all that is kept about you.",
        ru: "Нет. Ни пароль, ни почта не нужны: вы играете как гость, а браузер вас запоминает. Личная ссылка перенесёт имя, партии, уроки и рейтинги на другое устройство. Всё, что о вас хранится, можно скачать или удалить.",
      },
    ],
  },
  {
    title: { en: "How do I play with a friend?", ru: "Как сыграть с другом?" },
    text: [
      {
        en: "Press “Play a friend” on the first page and send them the link, or read out the room’s code. Neither of you has anything to install.",
        ru: "Создайте на главной странице игру с другом и отправьте ему ссылку или продиктуйте код комнаты. Устанавливать ничего не нужно.",
      },
    ],
  },
];
