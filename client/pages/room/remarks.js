/** Table talk: set phrases and faces, which each reader sees in their own language. */

import { preferences, setPreference } from "../../features/preferences/index.js";
import { seatName } from "../../features/table/players.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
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
  const named = { role: "img", "aria-label": wording(remark) };
  return face ? h("span.remark-face", named, face) : wording(remark);
}

/**
 * @param {Room["ask"]} ask
 * @param {() => void} close
 */
export function remarkButtons(ask, close) {
  return REMARKS.map((remark) => {
    const onclick = () => {
      ask({ type: "say", remark });
      close();
    };
    return h("button.ui-button", { type: "button", onclick }, drawRemark(remark));
  });
}

/** @param {Room["ask"]} ask */
export function chooseRemark(ask) {
  const buttons = remarkButtons(ask, () => close());
  const onchange = () => setPreference("remarks", !preferences.remarks);
  const content = () => [
    h("div.room-remarks", buttons),
    h(
      "label.room-mute",
      h("input", { type: "checkbox", checked: !preferences.remarks, onchange }),
      say("mute"),
    ),
  ];
  const { close } = openDialog({ title: say("saySomething"), content });
}

/** What each seat has said in the last few seconds. */
export class Remarks {
  /** @type {Set<string>} */
  #heard = new Set();
  /** @type {{seat: number, remark: Remark}[]} Oldest first. */
  #recent = [];
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {State} state */
  hear({ seats, you, talk }) {
    seats.forEach((speaker, seat) => {
      const remark = REMARKS.find((known) => known === speaker.said?.remark);
      // Not by seat: a rematch may swap seats while a remark is still in the air.
      const utterance = `${speaker.name} ${speaker.said?.at}`;
      if (!remark || this.#heard.has(utterance)) return;
      this.#heard.add(utterance);
      if (seat !== you && (!preferences.remarks || talk?.muted)) return;
      this.#recent.push({ seat, remark });
      announce(say("moved", { name: seatName(speaker), move: wording(remark) }));
      setTimeout(() => {
        this.#recent.shift();
        this.#redraw();
      }, SHOWN_MS);
    });
  }

  /** @param {number} seat */
  at(seat) {
    const said = this.#recent.findLast((each) => each.seat === seat);
    return said && drawRemark(said.remark);
  }
}
