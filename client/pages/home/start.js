/** Starting a game with a friend or the computer. Each way ends on a room's page. */

import { say as sayAtTable } from "../../features/table/words.js";
import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { optionFields, recallOptions, rememberOptions } from "./options.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Level, RoomOptions } from "../../net/protocol.js" */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "master"];
const LEVEL_KEY = "dvorik.level";

/** @param {RoomOptions} options */
export async function openRoom(options) {
  await ensureGuest();
  navigate(`/r/${(await api.createRoom(options)).code}`);
}

/**
 * @param {Game} game
 * @param {boolean} listed
 */
export function playFriendWithOptions(game, listed) {
  const options = recallOptions(game, "friend");
  function act() {
    rememberOptions(game, "friend", options);
    return openRoom({ game: game.name, public: listed, ...options });
  }
  openDialog({
    title: say("withFriends", { game: game.title }),
    content: () => [optionFields(game, options), h("p.ui-hint.home-small", say("strangersClock"))],
    confirm: { label: say("invite"), act },
  });
}

/**
 * @param {Game} game
 * @param {boolean} listed
 */
export function playComputer(game, listed) {
  const options = recallOptions(game, "computer");
  let level = LEVELS.find((value) => value === onDevice.get(LEVEL_KEY)) ?? "medium";
  /** @type {number | undefined} */
  let seat;
  const levels = LEVELS.map((value) => ({ value, label: sayAtTable(value) }));
  const sides = game.sides.map((label, value) => ({ value, label }));
  const seats = [...sides, { value: undefined, label: say("byLot") }];
  function act() {
    onDevice.set(LEVEL_KEY, level);
    rememberOptions(game, "computer", options);
    return openRoom({ game: game.name, public: listed, fill_after: 0, level, seat, ...options });
  }
  openDialog({
    title: say("againstComputer", { game: game.title }),
    content: () => [
      choice(say("level"), levels, level, (chosen) => (level = chosen)),
      sides.length > 0 && choice(say("side"), seats, seat, (chosen) => (seat = chosen)),
      optionFields(game, options),
    ],
    confirm: { label: say("start"), act },
  });
}
