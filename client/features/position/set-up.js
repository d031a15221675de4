/** Setting up a position of shashki, by hand or as FEN. */

import { PositionEditor } from "../../games/shashki/editor.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { ApiError, api } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";

/** @import { Game } from "../../games/registry.js" */

const TYPING_PAUSE_MS = 300;

const say = catalogue({
  setUp: { en: "Set up a position", ru: "Расставить позицию" },
  fen: { en: "Position as FEN", ru: "Позиция в записи FEN" },
  copy: { en: "Copy", ru: "Скопировать" },
  copied: { en: "Copied", ru: "Скопировано" },
});

/**
 * @param {Game} game
 * @param {{position: string, bottom: number, label: string}} present `label` is the button's.
 * @param {(position: string) => Promise<unknown>} use Rejects if the position is impossible.
 */
export function setUpPosition(game, { position, bottom, label }, use) {
  let [fen, copied, typing] = [position, false, 0];
  const editor = new PositionEditor(bottom, (edited) => {
    fen = edited;
    dialog.redraw();
  });
  editor.show(position);

  /** A FEN comes in many spellings, and only the engine knows them all. */
  async function drawTyped() {
    const typed = fen;
    try {
      const scene = await api.engine({ game: game.name, position: typed.trim() }, { ask: "scene" });
      if (fen === typed) editor.show(`${scene.position}`);
    } catch (error) {
      // It may be half typed. If it is still wrong when it is submitted, the dialog says why.
      if (!(error instanceof ApiError)) throw error;
    }
  }

  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    fen = target.value;
    clearTimeout(typing);
    typing = setTimeout(drawTyped, TYPING_PAUSE_MS);
  }

  async function copy() {
    /** @type {HTMLInputElement} */ (document.querySelector(".shashki-editor-fen input")).select();
    // Plain HTTP has no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(fen);
    else document.execCommand("copy");
    copied = true;
  }

  const plain = { "aria-label": say("fen"), autocapitalize: "off", spellcheck: "false" };
  const content = () => [
    editor.element,
    h(
      "div.shashki-editor-fen",
      h("input.ui-input", { ...plain, value: fen, oninput }),
      h("button.ui-button", { type: "button", onclick: copy }, say(copied ? "copied" : "copy")),
    ),
  ];
  const confirm = { label, act: () => use(fen.trim()) };
  const dialog = openDialog({ title: say("setUp"), content, confirm });
}
