/** Playing on from the analysis board. */

import { say as sayAtTable } from "../../features/table/words.js";
import { navigate } from "../../lib/history.js";
import { api } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { EngineScene, Level } from "../../net/protocol.js" */

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard", "master"];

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
