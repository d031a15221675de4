import { catalogue } from "../lib/language.js";

export const say = catalogue({
  unreachable: {
    en: "The server is not answering. Check your connection and try again.",
    ru: "Сервер не отвечает. Проверьте связь и попробуйте ещё раз.",
  },
  cookiesBlocked: {
    en: "Allow cookies for this site: one keeps your seat at the table.",
    ru: "Разрешите cookie для этого сайта: без них не сохранить ваше место за столом.",
  },
});
