/** Asking a guest for a name, once. It is a row beside the game, and never stands in its way. */

import { inCompany } from "../../features/table/players.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { guest, renameGuest } from "../../net/guest.js";
import { toastFailure } from "../../ui/toast.js";

/** @import { Guest, State } from "../../net/protocol.js" */

/** What the server calls a guest who has given no name. */
const NAMELESS = /^(Guest|Гость) \d{4}$/;
const ANSWERED = "answered";

const say = catalogue({
  question: { en: "What’s your name?", ru: "Как вас зовут?" },
  clockRuns: { en: "Move first: your clock is running", ru: "Сначала ход: идёт ваше время" },
  save: { en: "Save", ru: "Готово" },
  skip: { en: "Skip", ru: "Не скажу" },
});

/** It holds the one game in which this guest was asked, until they answer. */
const storageKey = (/** @type {Guest} */ { id }) => `dvorik.name-asked.${id}`;
const gameOf = (/** @type {State} */ { code, number }) => `${code}/${number}`;

/** @type {(me: Guest, state: State) => boolean} */
export function asksForName(me, state) {
  if (state.you === null || !NAMELESS.test(me.name)) return false;
  const asked = onDevice.get(storageKey(me));
  if (asked) return asked === gameOf(state);
  return state.status === "waiting" || inCompany(state);
}

/** @type {(me: Guest, state: State) => void} To play a whole game without answering is to skip. */
export function noteAsked(me, state) {
  if (state.status === "waiting" || !asksForName(me, state)) return;
  onDevice.set(storageKey(me), gameOf(state));
}

export class Naming {
  #typed = "";
  #saving = false;

  /** @param {State} state */
  follow(state) {
    if (guest) noteAsked(guest, state);
  }

  /** @param {State} state */
  view(state) {
    const me = guest;
    if (!me || !asksForName(me, state)) return null;
    const { clock, you } = state;
    const hurried = clock !== null && "running" in clock && clock.running === you;
    const typed = this.#typed.trim() !== "";
    const field = h("input.ui-input", {
      value: this.#typed,
      placeholder: say("question"),
      "aria-label": say("question"),
      autocomplete: "nickname",
      enterkeyhint: "done",
      oninput: ({ target }) => (this.#typed = target.value),
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      return this.#answer(me);
    };
    const look = { class: typed && "primary", "aria-busy": this.#saving && "true" };
    return h(
      "form.room-naming",
      { onsubmit },
      // Taking the field away also puts a phone's keyboard away from the board.
      hurried ? h("p", say("clockRuns")) : field,
      h("button.ui-button", look, say(typed ? "save" : "skip")),
    );
  }

  /** @param {Guest} me */
  async #answer(me) {
    if (this.#saving) return;
    this.#saving = true;
    try {
      if (this.#typed.trim()) await renameGuest(this.#typed);
      onDevice.set(storageKey(me), ANSWERED);
    } catch (error) {
      toastFailure(error);
    } finally {
      this.#saving = false;
    }
  }
}
