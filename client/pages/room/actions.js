/** What a person can do besides moving. One button's place serves before and after the result. */

import { html } from "../../lib/dom.js";
import { entropy } from "../../net/entropy.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { say } from "./words.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

export class Actions {
  #leave = html("a", { class: "ui-button", href: "/" }, say("leave"));
  /** @type {{close: () => void} | null} */
  #question = null;
  #resign;
  #rematch;
  #asked = html("button", { class: "ui-button", disabled: true }, say("rematchAsked"));

  /** @param {Room["ask"]} ask */
  constructor(ask) {
    const confirmResigning = () => {
      this.#question = openDialog({
        title: say("resignTitle"),
        content: [html("p", { class: "ui-hint" }, say("resignHint"))],
        confirm: { label: say("resign"), act: () => ask({ type: "resign" }) },
      });
    };
    const askRematch = () => ask({ type: "rematch", entropy: entropy() });
    this.#resign = button(say("resign"), confirmResigning, { icon: "flag" });
    this.#rematch = button(say("rematch"), askRematch, { icon: "again", primary: true });
    const buttons = [this.#resign, this.#rematch, this.#asked, this.#leave];
    this.element = html("div", { class: "room-actions" }, ...buttons);
  }

  /** @param {State} state */
  show({ you, status, seats }) {
    const over = status === "over";
    const asked = you !== null && seats[you].rematch;
    if (over) this.destroy();
    this.#leave.hidden = you !== null;
    this.#resign.hidden = you === null || over;
    this.#rematch.hidden = you === null || !over || asked;
    this.#asked.hidden = !over || !asked;
  }

  destroy() {
    this.#question?.close();
    this.#question = null;
  }
}
