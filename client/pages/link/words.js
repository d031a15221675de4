import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Private link", ru: "Личная ссылка" },
  question: {
    en: "Continue as {name} on this device?",
    ru: "Продолжить на этом устройстве как {name}?",
  },
  brings: {
    en: "Your lessons, games and ratings come with you.",
    ru: "Уроки, партии и рейтинг будут с вами и здесь.",
  },
  replaces: {
    en: "This replaces {name}, who plays here now. Their lessons, games and ratings will be out of reach unless they have a private link of their own.",
    ru: "Сейчас здесь играет {name}. Этот профиль будет заменён: вернуть его уроки, партии и рейтинг можно будет только по его собственной личной ссылке.",
  },
  accept: { en: "Continue", ru: "Продолжить" },
  cancel: { en: "Cancel", ru: "Отмена" },
  tryAgain: { en: "Try again", ru: "Попробовать снова" },
  dead: { en: "This link does not work", ru: "Эта ссылка не работает" },
  deadHint: {
    en: "It has been revoked or replaced, or was not copied whole. Make a new one under Profile, on a device where you already play.",
    ru: "Её отозвали, заменили или скопировали не целиком. Создайте новую в профиле — на устройстве, где вы уже играете.",
  },
  noKey: { en: "Open your link again", ru: "Откройте ссылку ещё раз" },
  noKeyHint: {
    en: "Its secret part, after the #, is missing. For safety it leaves the address bar as soon as the page opens.",
    ru: "Не хватает её секретной части после знака #. Ради безопасности она исчезает из адреса, как только страница откроется.",
  },
});
