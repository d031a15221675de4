/** The dialogs that shape a new room, drawn from what the server says of its game. */

import { clockField } from "../../features/starting/clock-field.js";
import { levelField } from "../../features/starting/level-field.js";
import { rulesFields } from "../../features/starting/rules-fields.js";
import { LEVELS, openRoom, recallOptions, rememberOptions } from "../../features/starting/start.js";
import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { loadStyles } from "../../net/loading.js";
import { choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { dropRatingUnlessPlain, friendFields, requestFor, setRated } from "./pace.js";
import { say } from "./words.js";

/** @import { GameInfo } from "../../net/protocol.js" */
/** @import { FriendOptions } from "./pace.js" */
/** @import { Options } from "../../features/starting/start.js" */

const LEVEL_KEY = "dvorik.level";

/**
 * @param {GameInfo} game
 * @param {{seat?: number}} options Changed as the person chooses.
 */
function sideField({ sides }, options) {
  const named = sides.map((label, value) => ({ value, label }));
  const seats = [...named, { value: undefined, label: say("byLot") }];
  const choose = (/** @type {number | undefined} */ seat) => (options.seat = seat);
  return sides.length > 0 && choice(say("side"), seats, options.seat, choose);
}

/**
 * @param {GameInfo} game
 * @param {boolean} listed
 * @param {string[]} [rated] The rules of a rated game, if the form is to open with one chosen.
 */
export function playFriendWithOptions(game, listed, rated) {
  return openFriendForm(game, say("withFriends", { game: game.title }), { public: listed }, rated);
}

/**
 * Ask for the terms of a game with one person, for whom the other seat is then reserved.
 * @param {GameInfo} game
 * @param {{id: string, name: string}} person
 */
export function challenge(game, { id, name }) {
  const forTwo = {
    ...game,
    seats: [2],
    variants: game.variants.filter(({ seats }) => seats.includes(2)),
    one_device: false,
  };
  return openFriendForm(forTwo, `${game.title} · ${name}`, { invite: id });
}

/**
 * @param {GameInfo} game
 * @param {string} title
 * @param {{public?: boolean, invite?: string}} forWhom
 * @param {string[]} [rated]
 */
async function openFriendForm(game, title, forWhom, rated) {
  await loadStyles(new URL("../../features/starting/room-form.css", import.meta.url));
  /** @type {FriendOptions} */
  const options = recallOptions(game, "friend");
  if (rated) options.variants = rated;
  setRated(game, options, Boolean(rated));
  function act() {
    const { rated, one_device, seat, ...lasting } = options;
    // Only what "Play a friend" should do from now on is remembered.
    if (!rated && !one_device && !forWhom.invite) rememberOptions(game, "friend", lasting);
    return openRoom({ game: game.name, ...requestFor(options, forWhom) });
  }
  const dialog = openDialog({
    title,
    content: () => {
      dropRatingUnlessPlain(game, options);
      return [
        rulesFields(game, options, () => dialog.redraw()),
        h("div.room-form-side", { inert: options.one_device && "" }, sideField(game, options)),
        friendFields(game, options, Boolean(forWhom.public), () => dialog.redraw()),
      ];
    },
    confirm: {
      get label() {
        return say(options.one_device ? "start" : "invite");
      },
      act,
    },
  });
}

/**
 * @param {GameInfo} game
 * @param {boolean} listed
 */
export async function playComputer(game, listed) {
  await loadStyles(new URL("../../features/starting/room-form.css", import.meta.url));
  /** @type {Options & {seat?: number}} */
  const options = recallOptions(game, "computer");
  /** @type {import("../../net/protocol.js").LevelName} */
  let level = LEVELS.find((value) => value === onDevice.get(LEVEL_KEY)) ?? "adaptive";
  function act() {
    onDevice.set(LEVEL_KEY, level);
    const { seat, ...lasting } = options;
    rememberOptions(game, "computer", lasting);
    return openRoom({ game: game.name, public: listed, fill_after: 0, level, ...options });
  }
  const dialog = openDialog({
    title: say("againstComputer", { game: game.title }),
    content: () => [
      levelField(level, (chosen) => (level = chosen)),
      sideField(game, options),
      rulesFields(game, options, () => dialog.redraw()),
      clockField(game, options, () => dialog.redraw()),
    ],
    confirm: { label: say("start"), act },
  });
}
