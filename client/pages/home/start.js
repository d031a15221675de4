/** Starting a game with a friend or the computer. Each way ends on a room's page. */

import { say as sayAtTable } from "../../features/table/words.js";
import { navigate } from "../../lib/history.js";
import { onDevice } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { choice } from "../../ui/choice.js";
import { openDialog } from "../../ui/dialog.js";
import { Options, strangersClockHint } from "./options.js";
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
export function playFriend(game, listed) {
  return openRoom({ game: game.name, public: listed, ...new Options(game, "friend").remembered });
}

/**
 * @param {Game} game
 * @param {boolean} listed
 */
export function playFriendWithOptions(game, listed) {
  const { fields, keep } = new Options(game, "friend").form();
  const act = () => openRoom({ game: game.name, public: listed, ...keep() });
  openDialog({
    title: say("withFriends", { game: game.title }),
    content: [...fields, strangersClockHint()],
    confirm: { label: say("invite"), act },
  });
}

/**
 * @param {Game} game
 * @param {boolean} listed
 */
export function playComputer(game, listed) {
  const level = choice(
    say("level"),
    LEVELS.map((value) => ({ value, label: sayAtTable(value) })),
    LEVELS.find((value) => value === onDevice.get(LEVEL_KEY)) ?? "medium",
  );
  const sides = game.sides.map((label, value) => ({ value, label }));
  const side = choice(
    say("side"),
    [...sides, { value: undefined, label: say("byLot") }],
    undefined,
  );
  const { fields, keep } = new Options(game, "computer").form();
  const act = () => {
    onDevice.set(LEVEL_KEY, level.value);
    const against = { fill_after: 0, level: level.value, seat: side.value };
    return openRoom({ game: game.name, public: listed, ...against, ...keep() });
  };
  openDialog({
    title: say("againstComputer", { game: game.title }),
    content: [level.element, sides.length > 0 && side.element, ...fields],
    confirm: { label: say("start"), act },
  });
}
