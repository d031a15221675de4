/** The analysis board by itself: its tree lasts as long as the tab, unless it is saved as a study. */

import { Desk } from "../../features/analysis/desk.js";
import { apply, fromNodes, toNodes } from "../../features/analysis/tree.js";
import { setUpPosition } from "../../features/position/set-up.js";
import { newStudy } from "../../features/studies/new-study.js";
import { loadTable } from "../../features/table/table.js";
import { variantName } from "../../features/table/terms.js";
import { games } from "../../games/registry.js";
import { replaceAddress } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { ApiError } from "../../net/api.js";
import { toast } from "../../ui/toast.js";
import { say } from "./words.js";

/** @import { Sheet } from "../../features/analysis/desk.js" */
/** @import { Chapter, Node } from "../../net/protocol.js" */
/** @import { Visit } from "../../ui/page.js" */

export const title = say("title");

/** @param {Visit} visit */
export default async function openAnalysis({ query, signal, keep, redraw }) {
  const game =
    games.find(({ name, analysable }) => analysable && name === query.get("game")) ?? games[0];
  const module = await loadTable(game);
  if (signal.aborted) return;
  const opening = module.opening ?? "";
  const variants = query.get("variants")?.match(/\w+/g) ?? [];
  const moves = query.get("moves")?.match(module.listsMoves ? /[^\s,]+/g : /[^,]+/g) ?? [];
  /** The address has only the part of it that is worth sharing. */
  const place = keep({
    position: readPosition(query.get("position")) ?? opening,
    nodes: /** @type {Node[]} */ ([{}, ...moves.map((move, parent) => ({ parent, move }))]),
    path: /** @type {string[]} */ (moves),
    bottom: 0,
  });
  const desk = new Desk(game, module, { signal, redraw, moved, actions, adviser: "engine" });
  desk.bottom = place.bottom;

  /** @type {(position: Chapter["position"], nodes?: Node[], path?: string[]) => Promise<void>} */
  async function open(position, nodes = [{}], path = []) {
    const root = fromNodes(nodes);
    /** @type {Sheet["edit"]} */
    function edit(change) {
      apply(root, change);
      place.nodes = toNodes(root);
    }
    await desk.open({ title, position, variants, firstNumber: 1, root, edit }, path);
    Object.assign(place, { position, nodes });
    moved();
  }

  function moved() {
    Object.assign(place, { path: desk.path, bottom: desk.bottom });
    const shared = new URLSearchParams(game === games[0] ? {} : { game: game.name });
    if (written(place.position) !== written(opening))
      shared.set("position", written(place.position));
    if (variants.length > 0) shared.set("variants", variants.join(","));
    if (desk.path.length > 0) shared.set("moves", desk.path.join(","));
    const search = `${shared}`.replace(/%3A|%2C/g, decodeURIComponent);
    replaceAddress(search ? `?${search}` : location.pathname);
  }

  /** @returns {(import("../../ui/choices.js").Action | false)[]} */
  function actions() {
    const shown = desk.sandbox.scene?.position;
    const present = { position: `${shown}`, bottom: desk.bottom, label: say("analyse") };
    const chapter = {
      name: "",
      game: game.name,
      variants,
      position: place.position,
      nodes: place.nodes,
    };
    return [
      typeof shown === "string" && [say("setUp"), () => setUpPosition(game, present, open)],
      [say("keep"), () => newStudy(chapter)],
    ];
  }

  try {
    await open(place.position, place.nodes, place.path);
  } catch (error) {
    if (!(error instanceof ApiError) || error.transient) throw error;
    variants.length = 0;
    await open(opening);
    toast(say("badLink", { cause: error.message }));
  }
  return () =>
    desk.view(h("h1", variants.length > 0 ? `${title} · ${variantName(game, variants)}` : title));
}

/** @param {unknown} position */
function written(position) {
  return typeof position === "string" ? position : JSON.stringify(position);
}

/** @type {(text: string | null) => Chapter["position"] | null} What is wrong with it, the engine will say. */
function readPosition(text) {
  try {
    return text?.startsWith("{") ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
