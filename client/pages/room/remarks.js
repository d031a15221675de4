/** Table talk: set phrases and faces, which each reader sees in their own language. */

import { preferences, setPreference } from "../../features/preferences/index.js";
import { seatName } from "../../features/table/players.js";
import { html } from "../../lib/dom.js";
import { catalogue } from "../../lib/language.js";
import { openDialog } from "../../ui/dialog.js";
import { announce } from "../../ui/toast.js";
import { say } from "./words.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

const SHOWN_MS = 4500;

const WORDINGS = {
  hello: { en: "Hello!", ru: "Привет!" },
  good_luck: { en: "Good luck!", ru: "Удачи!" },
  well_played: { en: "Well played!", ru: "Отличный ход!" },
  oops: { en: "Oops!", ru: "Ой!" },
  one_moment: { en: "One moment", ru: "Минутку" },
  thanks: { en: "Thanks!", ru: "Спасибо!" },
  good_game: { en: "Good game!", ru: "Хорошая партия!" },
  bye: { en: "Bye!", ru: "Пока!" },
  smile: { en: "Smile", ru: "Улыбка" },
  wow: { en: "Wow", ru: "Ого" },
  think: { en: "Thinking", ru: "Задумался" },
  applause: { en: "Applause", ru: "Аплодисменты" },
};

/** @typedef {keyof typeof WORDINGS} Remark */

/** @type {Partial<Record<Remark, string>>} */
const FACES = { smile: "🙂", wow: "😮", think: "🤔", applause: "👏" };
const REMARKS = /** @type {Remark[]} */ (Object.keys(WORDINGS));
const wording = catalogue(WORDINGS);

/** @param {Remark} remark */
function drawRemark(remark) {
  const face = FACES[remark];
  const look = { class: "remark-face", role: "img", "aria-label": wording(remark) };
  return face ? html("span", look, face) : wording(remark);
}

/** @param {Room["ask"]} ask */
export function chooseRemark(ask) {
  const buttons = REMARKS.map((remark) => {
    const onclick = () => {
      ask({ type: "say", remark });
      close();
    };
    return html("button", { type: "button", class: "ui-button", onclick }, drawRemark(remark));
  });
  const mute = html("input", { type: "checkbox", checked: !preferences.remarks });
  mute.addEventListener("change", () => setPreference("remarks", !mute.checked));
  const { close } = openDialog({
    title: say("saySomething"),
    content: [
      html("div", { class: "room-remarks" }, ...buttons),
      html("label", { class: "room-mute" }, mute, say("mute")),
    ],
  });
}

export class Bubbles {
  /** @type {Set<string>} */
  #heard = new Set();
  /** @type {Map<number, HTMLElement>} */
  #bubbles = new Map();

  /** @param {State} state */
  show({ seats, you }) {
    seats.forEach((seat, index) => {
      const remark = REMARKS.find((known) => known === seat.said?.remark);
      // Not by seat: a rematch may swap seats while a remark is still in the air.
      const utterance = `${seat.name} ${seat.said?.at}`;
      if (!remark || this.#heard.has(utterance)) return;
      this.#heard.add(utterance);
      if (index !== you && !preferences.remarks) return;
      const bubble = html("span", { class: "plate-bubble" }, drawRemark(remark));
      this.#bubbles.set(index, bubble);
      announce(say("moved", { name: seatName(seat), move: wording(remark) }));
      setTimeout(() => {
        bubble.remove();
        if (this.#bubbles.get(index) === bubble) this.#bubbles.delete(index);
      }, SHOWN_MS);
    });
  }

  /** @param {number} seat */
  at(seat) {
    return this.#bubbles.get(seat);
  }
}
