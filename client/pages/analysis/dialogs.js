/** The ways onto the analysis board and off it: setting up a position, and playing on from one. */

import { say as sayAtTable } from "../../features/table/words.js";
import { PositionEditor } from "../../games/shashki/editor.js";
import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { ApiError, api } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { choice } from "../../ui/controls.js";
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
    /** @type {HTMLInputElement} */ (document.querySelector(".analysis-fen input")).select();
    // Plain HTTP has no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(fen);
    else document.execCommand("copy");
    copied = true;
  }

  const plain = { "aria-label": say("fen"), autocapitalize: "off", spellcheck: "false" };
  const content = () => [
    editor.element,
    h(
      "div.analysis-fen",
      h("input.ui-input", { ...plain, value: fen, oninput }),
      h("button.ui-button", { type: "button", onclick: copy }, say(copied ? "copied" : "copy")),
    ),
  ];
  const confirm = { label: say("analyse"), act: () => use(fen.trim()) };
  const dialog = openDialog({ title: say("setUp"), content, confirm });
}

/**
 * @param {Game} game
 * @param {EngineScene} scene
 * @param {string[]} variants
 */
export function playOn(game, { position, turn }, variants) {
  const levels = LEVELS.map((value) => ({ value, label: sayAtTable(value) }));
  const sides = game.sides.map((label, value) => ({ value, label }));
  const chosen = { level: LEVELS[1], seat: turn ?? 0 };
  async function act() {
    await ensureGuest();
    const { code } = await api.createRoom({
      game: game.name,
      position,
      variants,
      ...chosen,
      fill_after: 0,
    });
    navigate(`/r/${code}`);
  }
  const content = () => [
    choice(say("level"), levels, chosen.level, (level) => Object.assign(chosen, { level })),
    choice(say("side"), sides, chosen.seat, (seat) => Object.assign(chosen, { seat })),
  ];
  openDialog({ title: say("playOn"), content, confirm: { label: say("start"), act } });
}
