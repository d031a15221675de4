import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Watch", ru: "Смотреть" },
  live: { en: "Live now", ru: "Идёт сейчас" },
  replay: { en: "Replay of a recent game", ru: "Повтор недавней партии" },
  exhibition: { en: "Two computers", ru: "Играют два компьютера" },
  exhibitionHint: {
    en: "No public game is on. As soon as one starts, it will be shown here.",
    ru: "Открытых партий сейчас нет. Как только начнётся, она появится здесь.",
  },
  open: { en: "Open the game", ru: "Открыть партию" },
  play: { en: "Play yourself", ru: "Сыграть самому" },
});
