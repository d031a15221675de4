/** The analysis board: any position of shashki, explored for both sides with the coach. */

import { setUpPosition } from "../../features/position/set-up.js";
import { Sandbox } from "../../features/sandbox/index.js";
import { moveList } from "../../features/table/move-list.js";
import { loadTable } from "../../features/table/table.js";
import { variantName } from "../../features/table/terms.js";
import { tool } from "../../features/table/tool.js";
import { findGame } from "../../games/registry.js";
import { OPENING } from "../../games/shashki/position.js";
import { html } from "../../lib/dom.js";
import { replaceAddress } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { ApiError } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { toast, toastFailure } from "../../ui/toast.js";
import { Commentary } from "./commentary.js";
import { playOn } from "./dialogs.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Visit } from "../../ui/page.js" */

/**
 * @typedef {object} Place The address has only the part of it that is worth sharing.
 * @property {string} start
 * @property {string[]} line Moves that were stepped back over stay until a different one is made.
 * @property {number} ply How far along the line the board is, or is about to be.
 * @property {number} bottom
 */

export const title = say("title");
export const styles = [new URL("./analysis.css", import.meta.url)];

/** @param {Visit} visit */
export default async function openAnalysis({ query, signal, keep, redraw }) {
  const game = /** @type {Game} */ (findGame("shashki"));
  const module = await loadTable(game);
  if (signal.aborted) return;
  const variants = query.get("variants")?.match(/\w+/g) ?? [];
  const line = query.get("moves")?.match(/[^\s,]+/g) ?? [];
  /** @type {Place} */
  const place = keep({
    start: query.get("position") ?? OPENING,
    line,
    ply: line.length,
    bottom: 0,
  });
  const board = html("div", { class: "analysis-table" });
  const sandbox = new Sandbox(board, game, module, { onMove: record });
  const commentary = new Commentary(sandbox, redraw);

  /** @type {(start: string, line?: string[], ply?: number) => Promise<void>} */
  async function open(start, line = [], ply = 0) {
    const setting = { position: start, variants, moves: line.slice(0, ply), bottom: place.bottom };
    if (!(await sandbox.load(setting))) return;
    Object.assign(place, { start, line });
    followBoard();
  }

  /** @param {number} ply */
  async function goTo(ply) {
    const { start, line, bottom } = place;
    if (ply < 0 || ply > line.length) return;
    place.ply = ply;
    const arriving =
      ply === sandbox.moves.length + 1
        ? sandbox.play(line[ply - 1])
        : sandbox.load({ position: start, variants, moves: line.slice(0, ply), bottom });
    // A failure leaves the board where it was, and the rest of the page must agree with it.
    if ((await arriving.catch(toastFailure)) !== false) followBoard();
  }

  /** @param {string} move */
  function record(move) {
    if (place.line[sandbox.moves.length - 1] !== move) place.line = sandbox.moves;
    followBoard();
  }

  function flip() {
    place.bottom = 1 - place.bottom;
    sandbox.turnTo(place.bottom);
    if (sandbox.scene) followBoard();
  }

  /** Bring the address and the coach to the position on the board. */
  function followBoard() {
    place.ply = sandbox.moves.length;
    const shared = new URLSearchParams();
    if (place.start !== OPENING) shared.set("position", place.start);
    if (variants.length > 0) shared.set("variants", variants.join(","));
    if (place.ply > 0) shared.set("moves", sandbox.moves.join(","));
    const search = `${shared}`.replace(/%3A|%2C/g, decodeURIComponent);
    replaceAddress(search ? `?${search}` : location.pathname);
    commentary.follow(search);
  }

  /** @param {KeyboardEvent} event The board's squares and dialogs have their own use for arrows. */
  function step(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.defaultPrevented || event.altKey || document.querySelector(":modal");
    if (way && !taken) goTo(place.ply + way);
  }

  function view() {
    const { start, ply, line, bottom } = place;
    const { scene, moves } = sandbox;
    const first = /^\W*B/i.test(start) ? 1 : 0;
    const played = line.map((move, index) => ({ move, seat: (first + index) % 2 }));
    const setUp = () =>
      setUpPosition(game, { position: `${scene?.position}`, bottom, label: say("analyse") }, open);
    const offAt = (/** @type {number} */ end) => ({ "aria-disabled": `${ply === end}` });
    const tools = [
      tool(say("back"), "back", () => goTo(place.ply - 1), offAt(0)),
      tool(say("forward"), "forward", () => goTo(place.ply + 1), offAt(line.length)),
      tool(say("flip"), "flip", flip),
      tool(say("setUp"), "pencil", setUp),
      button(say("playOn"), () => scene && playOn(game, scene, variants), {
        disabled: Boolean(scene?.result),
      }),
    ];
    const panel = h(
      "div.analysis-panel.table-panel.ui-panel",
      h("h1", variants.length > 0 ? `${title} · ${variantName(game, variants)}` : title),
      commentary.view(),
      moveList(played, moves.length, goTo),
      h("div.analysis-tools", tools),
    );
    return h("div.analysis", board, panel);
  }

  addEventListener("keydown", step, { signal });
  signal.addEventListener("abort", () => {
    commentary.stop();
    sandbox.destroy();
  });
  try {
    await open(place.start, place.line, place.ply);
  } catch (error) {
    if (!(error instanceof ApiError) || error.transient) throw error;
    variants.length = 0;
    await open(OPENING);
    toast(say("badLink", { cause: error.message }));
  }
  return view;
}
