import { catalogue } from "../lib/language.js";

export const say = catalogue({
  dvorik: { en: "Dvorik", ru: "Дворик" },
  otherLanguage: { en: "Русский", ru: "English" },
  yourName: { en: "Your name", ru: "Ваше имя" },
  changeName: { en: "Change your name: {name}", ru: "Изменить имя: {name}" },
  nameHint: {
    en: "This is what others see at the table.",
    ru: "Так вас будут видеть за столом.",
  },
  save: { en: "Save", ru: "Сохранить" },
  cancel: { en: "Cancel", ru: "Отмена" },
  close: { en: "Close", ru: "Закрыть" },
  sections: { en: "Sections", ru: "Разделы" },
  play: { en: "Play", ru: "Играть" },
  learn: { en: "Learn", ru: "Уроки" },
  puzzles: { en: "Puzzles", ru: "Задачи" },
  rules: { en: "Rules", ru: "Правила" },
  leaders: { en: "Leaders", ru: "Рейтинг" },
  profile: { en: "Profile", ru: "Профиль" },
  myGames: { en: "My games", ru: "Мои партии" },
  toHome: { en: "Choose a game", ru: "Выбрать игру" },
  noPage: { en: "There is no such page", ru: "Такой страницы нет" },
  noPageHint: { en: "The link may have been cut short.", ru: "Возможно, ссылка обрезана." },
  broken: { en: "The page did not open", ru: "Страница не открылась" },
  brokenHint: {
    en: "Check your connection and try again. Your games are safe.",
    ru: "Проверьте связь и попробуйте ещё раз. Ваши партии никуда не денутся.",
  },
  tryAgain: { en: "Try again", ru: "Попробовать снова" },
});
