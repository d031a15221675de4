/** The ways onto the analysis board and off it: setting up a position, and playing on from one. */

import { say as sayAtTable } from "../../features/table/words.js";
import { PositionEditor } from "../../games/shashki/editor.js";
import { html } from "../../lib/dom.js";
import { navigate } from "../../lib/history.js";
import { ApiError, api } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { button } from "../../ui/button.js";
import { choice } from "../../ui/choice.js";
import { openDialog } from "../../ui/dialog.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { EngineScene, Level } from "../../net/protocol.js" */

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard", "master"];
const TYPING_PAUSE_MS = 300;

/**
 * @param {Game} game
 * @param {{position: string, bottom: number}} present
 * @param {(position: string) => Promise<unknown>} use Rejects if the position is impossible.
 */
export function setUpPosition(game, { position, bottom }, use) {
  const field = html("input", {
    class: "ui-input",
    value: position,
    "aria-label": say("fen"),
    autocapitalize: "off",
    spellcheck: "false",
  });
  const editor = new PositionEditor(bottom, (fen) => {
    field.value = fen;
  });
  editor.show(position);

  /** A FEN comes in many spellings, and only the engine knows them all. */
  async function drawTyped() {
    const typed = field.value;
    try {
      const scene = await api.engine({ game: game.name, position: typed.trim() }, { ask: "scene" });
      if (field.value === typed) editor.show(`${scene.position}`);
    } catch (error) {
      // It may be half typed. If it is still wrong when it is submitted, the dialog says why.
      if (!(error instanceof ApiError)) throw error;
    }
  }
  let typing = 0;
  field.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(drawTyped, TYPING_PAUSE_MS);
  });

  const copy = button(say("copy"), async () => {
    field.select();
    // Plain HTTP has no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    copy.textContent = say("copied");
  });
  openDialog({
    title: say("setUp"),
    content: [editor.element, html("div", { class: "analysis-fen" }, field, copy)],
    confirm: { label: say("analyse"), act: () => use(field.value.trim()) },
  });
}

/**
 * @param {Game} game
 * @param {EngineScene} scene
 */
export function playOn(game, { position, turn }) {
  const levels = LEVELS.map((value) => ({ value, label: sayAtTable(value) }));
  const level = choice(say("level"), levels, "medium");
  const sides = game.sides.map((label, value) => ({ value, label }));
  const side = choice(say("side"), sides, turn ?? 0);
  async function act() {
    await ensureGuest();
    const against = { seat: side.value, level: level.value, fill_after: 0 };
    const { code } = await api.createRoom({ game: game.name, position, ...against });
    navigate(`/r/${code}`);
  }
  openDialog({
    title: say("playOn"),
    content: [level.element, side.element],
    confirm: { label: say("start"), act },
  });
}
