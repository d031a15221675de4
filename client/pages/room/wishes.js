/** The preferences that the server acts on: the computer's pace, and passing for me. */

import { preferences, setPreference } from "../../features/preferences/index.js";
import { inCompany } from "../../features/table/players.js";
import { catalogue } from "../../lib/language.js";
import { onDevice } from "../../lib/storage.js";

/** @import { Question } from "./questions.js" */
/** @import { Room } from "./index.js" */

const ANSWERED = "dvorik.autoPassAnswered";

const say = catalogue({
  offer: {
    en: "Pass or take for you when you have nothing?",
    ru: "Нечем ходить — пасовать и брать за вас?",
  },
  warning: { en: "Others may notice.", ru: "Могут заметить." },
  no: { en: "No", ru: "Нет" },
  yes: { en: "Yes", ru: "Да" },
});

export class Wishes {
  /** @type {string | null} What this page last told the server, and in which game. */
  #told = null;
  /** @type {number | null} The step at which the offer was made. Ignored, it waits for another day. */
  #offeredAt = null;
  #room;

  /** @param {Pick<Room, "state" | "module" | "connection" | "redraw">} room */
  constructor(room) {
    this.#room = room;
  }

  /** Each wish is told once, so that two devices in one seat do not overrule each other for ever. */
  tell() {
    const { state, module, connection } = this.#room;
    if (state.you === null || state.status !== "playing" || state.origin === "one_device") return;
    const wanted = {
      pace: preferences.computerPace,
      auto_pass: preferences.autoPass && Boolean(module.givesWay),
    };
    const told = JSON.stringify([state.number, wanted]);
    if (told === this.#told) return;
    this.#told = told;
    const { pace = "normal", auto_pass: autoPass = false } = state.wishes ?? {};
    const underWay = connection.waiting.some(({ type }) => type === "prefer");
    if (underWay || pace !== wanted.pace || autoPass !== wanted.auto_pass) {
      connection.ask({ type: "prefer", ...wanted });
    }
  }

  /** @returns {Question | null} Asked the first time that my only move is to give way. */
  offer() {
    const { state, module } = this.#room;
    const helps = state.legal.length === 1 && module.givesWay?.(state.legal[0]);
    const needless = preferences.autoPass || preferences.autoForced || state.ahead?.automatic;
    if (!helps || needless || onDevice.get(ANSWERED)) return null;
    this.#offeredAt ??= state.step;
    if (this.#offeredAt !== state.step) return null;
    return {
      text: inCompany(state) ? `${say("offer")} ${say("warning")}` : say("offer"),
      no: [say("no"), () => this.#answer(false)],
      yes: [say("yes"), () => this.#answer(true)],
    };
  }

  /** @param {boolean} agreed */
  #answer(agreed) {
    onDevice.set(ANSWERED, "true");
    setPreference("autoPass", agreed);
    this.#room.redraw();
  }
}
