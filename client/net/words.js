import { catalogue } from "../lib/language.js";

export const say = catalogue({
  unreachable: {
    en: "The server is not answering. Check your connection and try again.",
    ru: "Сервер не отвечает. Проверьте связь и попробуйте ещё раз.",
  },
  cookiesBlocked: {
    en: "Cookies are blocked, so you cannot play or keep your progress. Allow them for this site. Watching games and reading the rules work without them.",
    ru: "Cookie запрещены, поэтому нельзя ни играть, ни сохранять успехи. Разрешите их для этого сайта. Смотреть партии и читать правила можно и так.",
  },
  cookiesNeeded: { en: "Playing needs cookies", ru: "Для игры нужны cookie" },
  justWatch: { en: "Just watch", ru: "Просто посмотреть" },

  signedOut: { en: "This device was signed out", ru: "Это устройство отключено от профиля" },
  signedOutBriefly: { en: "Signed out", ru: "Отключено" },
  signedOutHint: {
    en: "Its private link was revoked, or the profile is gone. If you still play on another device, make a new link there and open it here.",
    ru: "Личную ссылку отозвали, или профиля больше нет. Если вы играете на другом устройстве, создайте там новую ссылку и откройте её здесь.",
  },
  startAfresh: { en: "Start as a new guest", ru: "Начать заново" },

  resigning: {
    en: "Reconnecting to resign…",
    ru: "Ждём связи, чтобы сдаться…",
  },
  unconfirmed: {
    en: "There was no connection: your last action in the room may not have got through.",
    ru: "Не было связи: ваше последнее действие в комнате могло не дойти.",
  },
  resignationUnconfirmed: {
    en: "There was no connection: your resignation may not have got through. Open the game to check.",
    ru: "Не было связи: возможно, партия не сдана. Откройте её и проверьте.",
  },
});
