/** The dialog of preferences. Each takes effect, and is kept, the moment that it is changed. */

import { face } from "../../games/durak/art.js";
import { miniBoard } from "../../games/mini-board.js";
import { findGame, games } from "../../games/registry.js";
import { svg } from "../../lib/dom.js";
import { h, once } from "../../lib/render.js";
import { choice, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { hasVoice, speak, voiceEvents } from "../speech/voice.js";
import { groupsFor } from "./groups.js";
import { CHOICES, preferenceEvents, preferences, setPreference } from "./index.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Preference } from "./index.js" */

/** @typedef {Exclude<Preference, keyof typeof CHOICES>} Switch */

const SAMPLE_CARDS = ["AS", "KH", "TD", "7C"];

/** @param {string} [game] The one on screen. */
export function showPreferences(game) {
  /** @param {Preference} name */
  function drawRow(name) {
    if (name === "board") return drawBoards(findGame(game ?? "") ?? games[0]);
    return name === "computerPace" ? drawPace() : drawSwitch(name);
  }

  const content = () =>
    h(
      "div.preferences.ui-long",
      groupsFor(game).map(({ name, rows }) =>
        h(
          "section",
          h("h3", say(name)),
          name === "cards" && once(drawSampleCards),
          rows.map(drawRow),
        ),
      ),
    );
  const { redraw, closed: signal } = openDialog({ title: say("title"), content });
  preferenceEvents.addEventListener("change", redraw, { signal });
  voiceEvents.addEventListener("voiceschanged", redraw, { signal });
}

/** @param {Switch} name */
function drawSwitch(name) {
  const hint = say(name === "speech" && !hasVoice() ? "noVoice" : `${name}Hint`);
  const state = { id: `preference-${name}`, label: say(name), hint, checked: preferences[name] };
  return toggle(state, (input) => {
    keepInPlace(input, () => setPreference(name, input.checked));
    if (name === "speech" && preferences.speech) speak(say("speechSample"));
  });
}

/**
 * Large text lays the dialog out anew, which would carry its switch away from under the finger.
 * @param {HTMLElement} control
 * @param {() => void} change
 */
function keepInPlace(control, change) {
  const { top } = control.getBoundingClientRect();
  change();
  control.closest("dialog")?.scrollBy(0, control.getBoundingClientRect().top - top);
}

/** @param {Game} game */
function drawBoards(game) {
  const samples = CHOICES.board.map((board) => {
    const checked = board === preferences.board;
    const onchange = () => setPreference("board", board);
    return h(
      "label",
      { "data-board": board },
      h("input", { type: "radio", name: "board", checked, onchange }),
      miniBoard(game, ""),
      say(board),
    );
  });
  return h("div.preferences-boards", { role: "radiogroup", "aria-label": say("table") }, samples);
}

function drawPace() {
  const options = CHOICES.computerPace.map((value) => ({ value, label: say(value) }));
  return choice(say("computerPace"), options, preferences.computerPace, (pace) =>
    setPreference("computerPace", pace),
  );
}

function drawSampleCards() {
  const cards = SAMPLE_CARDS.map((card) => svg("svg", { viewBox: "0 0 100 140" }, face(card)));
  return h("div.preferences-cards", { "aria-hidden": "true" }, cards);
}
