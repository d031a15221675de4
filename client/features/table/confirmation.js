/** Confirm and Cancel, laid over my own name: the one thing at the table that I need not see. */

import { html } from "../../lib/dom.js";
import { catalogue } from "../../lib/language.js";
import { button } from "../../ui/button.js";

const say = catalogue({
  question: { en: "Your move: {move}", ru: "Ваш ход: {move}" },
  confirm: { en: "Confirm", ru: "Готово" },
  cancel: { en: "Cancel", ru: "Отмена" },
});

export class Confirmation {
  /** @type {(() => void) | null} */
  #putAway = null;
  #column;
  #answers;

  /**
   * @param {HTMLElement} column
   * @param {{confirm: (move: string) => void, cancel: () => void}} answers
   */
  constructor(column, answers) {
    this.#column = column;
    this.#answers = answers;
  }

  /**
   * @param {string} move
   * @param {string} described The move in words.
   */
  ask(move, described) {
    this.close();
    const confirm = () => {
      this.close();
      this.#answers.confirm(move);
    };
    const cancel = () => {
      this.close();
      this.#answers.cancel();
    };
    /** @param {KeyboardEvent} event An open dialog has the first claim on Escape. */
    const onKey = ({ key }) => key === "Escape" && !document.querySelector(":modal") && cancel();

    const yes = button(say("confirm"), confirm, { primary: true });
    const label = say("question", { move: described });
    const attributes = { class: "table-confirmation", role: "group", "aria-label": label };
    const element = html("div", attributes, button(say("cancel"), cancel), yes);
    const focused = document.activeElement;
    this.#column.append(element);
    yes.focus({ preventScroll: true });
    document.addEventListener("keydown", onKey);

    this.#putAway = () => {
      document.removeEventListener("keydown", onKey);
      if (element.contains(document.activeElement) && focused instanceof HTMLElement) {
        focused.focus({ preventScroll: true });
      }
      element.remove();
    };
  }

  close() {
    this.#putAway?.();
    this.#putAway = null;
  }
}
