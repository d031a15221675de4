/** A chapter laid on a desk of its own. */

import { Desk } from "../../features/analysis/desk.js";
import { loadTable } from "../../features/table/table.js";
import { findGame } from "../../games/registry.js";

/** @import { Page } from "../../features/analysis/desk.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {{id: string, draft: Draft, desk: Desk, close: () => void}} OpenChapter */

/**
 * @param {string} id
 * @param {Draft} draft
 * @param {{moves: string[], bottom: number, title: () => string}} at
 * @param {Page} page
 * @returns {Promise<OpenChapter>}
 */
export async function openChapter(id, draft, { moves, bottom, title }, page) {
  const { game: name, position, variants, first_number: firstNumber } = draft.chapter;
  const game = /** @type {Game} */ (findGame(name));
  const life = new AbortController();
  const { signal } = life;
  page.signal.addEventListener("abort", () => life.abort(), { signal });
  const module = await loadTable(game);
  if (page.signal.aborted) life.abort();
  const desk = new Desk(game, module, { ...page, signal });
  desk.bottom = bottom;
  const sheet = {
    position,
    variants,
    firstNumber,
    get title() {
      return title();
    },
    get root() {
      return draft.root;
    },
    edit: draft.edit.bind(draft),
  };
  await desk.open(sheet, moves).catch((error) => {
    life.abort();
    throw error;
  });
  return { id, draft, desk, close: () => life.abort() };
}
