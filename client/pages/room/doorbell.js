/** Tells someone who is playing the computer that a friend has come after all. */

import { fill, html } from "../../lib/dom.js";
import { button } from "../../ui/button.js";
import { icon } from "../../ui/icons.js";
import { isHost } from "./seating.js";
import { say } from "./words.js";

/** @import { Knock, State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

export class Doorbell {
  element = html("div", { class: "room-doorbell", role: "status" });
  /** @type {Set<string>} */
  #declined = new Set();
  /** @type {Knock | undefined} */
  #shown;
  #ask;

  /** @param {Room["ask"]} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /** @param {State} state */
  show(state) {
    // A friend who was put off in mid-game is offered again when the game ends.
    const occasion = (/** @type {Knock} */ { guest }) => `${guest} ${state.number} ${state.status}`;
    const knocks = isHost(state) ? state.knocks : [];
    const knock = knocks.find((each) => !this.#declined.has(occasion(each)));
    this.#decline = () => {
      if (knock) this.#declined.add(occasion(knock));
      this.show(state);
    };
    if (knock?.guest === this.#shown?.guest && knock?.name === this.#shown?.name) return;
    this.#shown = knock;
    fill(this.element, knock && this.#offer(knock));
  }

  #decline = () => {};

  /** @param {Knock} knock */
  #offer({ guest, name }) {
    const admit = () => this.#ask({ type: "admit", guest });
    const onclick = () => this.#decline();
    return html(
      "div",
      { class: "ui-panel" },
      html("p", {}, say("arrived")),
      button(say("playWith", { name }), admit, { primary: true }),
      html(
        "button",
        { class: "ui-chip fixed", "aria-label": say("notNow"), onclick },
        icon("close"),
      ),
    );
  }
}
