/** The dialogs that shape a new room, drawn from what the server says of its game. */

import { say as sayAtTable } from "../../features/table/words.js";
import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { loadStyles } from "../../net/loading.js";
import { choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { clockField } from "./clock-field.js";
import { dropRatingUnlessPlain, friendFields, requestFor, setRated } from "./pace.js";
import { LEVELS, openRoom, playable, recallOptions, rememberOptions } from "./start.js";
import { say } from "./words.js";

/** @import { GameInfo, VariantInfo } from "../../net/protocol.js" */
/** @import { FriendOptions } from "./pace.js" */
/** @import { Options } from "./start.js" */

const LEVEL_KEY = "dvorik.level";

/**
 * The latest choice stands, and brings what it needs. Earlier ones that rule it out give way.
 * @param {GameInfo} game
 * @param {Options} options
 * @param {{seats?: number, add?: string, drop?: string}} change
 * @returns {Options}
 */
export function changeRules(game, options, { seats = options.seats, add, drop }) {
  /** @type {(names: (string | undefined)[]) => VariantInfo[]} */
  const named = (names) => game.variants.filter(({ name }) => names.includes(name));
  /** @type {(variant: VariantInfo) => VariantInfo[]} */
  const withNeeds = (variant) => [variant, ...named(variant.needs).flatMap(withNeeds)];
  const added = named([add]).flatMap(withNeeds);
  const earlier = named(options.variants).filter(({ name }) => name !== drop);
  const fits = (/** @type {number} */ count) => added.every((each) => each.seats.includes(count));
  const count = [seats, ...game.seats].find(fits) ?? seats;
  return {
    ...options,
    seats: count,
    variants: playable([...new Set([...added, ...earlier])], count),
  };
}

/**
 * @param {GameInfo} game
 * @param {Options} options Changed as the person chooses.
 */
export function optionFields(game, options) {
  /** @param {Parameters<typeof changeRules>[2]} change */
  const apply = (change) => Object.assign(options, changeRules(game, options, change));
  const counts = game.seats.map((value) => ({ value, label: `${value}` }));
  const lengths = [undefined, ...game.match_lengths].map((to) => ({
    value: to,
    label: to ? say("upTo", { to }) : say("singleGame"),
  }));
  const variants = game.variants.map(({ name, title, sentence }, index) => {
    // A game that has a name for its plain rules sets that against its first variant.
    const plain = index === 0 && game.plain_rules;
    const labels = plain ? [plain, title] : [say("no"), say("yes")];
    const answers = labels.map((label, on) => ({ value: on > 0, label }));
    const choose = (/** @type {boolean} */ on) => apply(on ? { add: name } : { drop: name });
    const field = choice(
      plain ? say("rules") : title,
      answers,
      options.variants.includes(name),
      choose,
    );
    return [field, !plain && h("p.ui-hint.home-small", sentence)];
  });
  return [
    counts.length > 1 && choice(say("players"), counts, options.seats, (seats) => apply({ seats })),
    variants,
    lengths.length > 1 &&
      choice(say("length"), lengths, options.match_to, (to) => (options.match_to = to)),
  ];
}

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
 * @param {boolean} [rated] Whether the form opens with a rated game chosen.
 */
export function playFriendWithOptions(game, listed, rated = false) {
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
  return openFriendForm(forTwo, `${game.title} · ${name}`, { invite: id }, false);
}

/**
 * @param {GameInfo} game
 * @param {string} title
 * @param {{public?: boolean, invite?: string}} forWhom
 * @param {boolean} rated
 */
async function openFriendForm(game, title, forWhom, rated) {
  await loadStyles(new URL("./room-form.css", import.meta.url));
  /** @type {FriendOptions} */
  const options = recallOptions(game, "friend");
  setRated(options, rated);
  function act() {
    const { rated, one_device, seat, ...lasting } = options;
    // Only what "Play a friend" should do from now on is remembered.
    if (!rated && !one_device && !forWhom.invite) rememberOptions(game, "friend", lasting);
    return openRoom({ game: game.name, ...requestFor(options, forWhom) });
  }
  const dialog = openDialog({
    title,
    content: () => {
      dropRatingUnlessPlain(options);
      return [
        optionFields(game, options),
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
  await loadStyles(new URL("./room-form.css", import.meta.url));
  /** @type {Options & {seat?: number}} */
  const options = recallOptions(game, "computer");
  let level = LEVELS.find((value) => value === onDevice.get(LEVEL_KEY)) ?? "medium";
  const levels = LEVELS.map((value) => ({ value, label: sayAtTable(value) }));
  function act() {
    onDevice.set(LEVEL_KEY, level);
    const { seat, ...lasting } = options;
    rememberOptions(game, "computer", lasting);
    return openRoom({ game: game.name, public: listed, fill_after: 0, level, ...options });
  }
  const dialog = openDialog({
    title: say("againstComputer", { game: game.title }),
    content: () => [
      choice(say("level"), levels, level, (chosen) => (level = chosen)),
      sideField(game, options),
      optionFields(game, options),
      clockField(game, options, () => dialog.redraw()),
    ],
    confirm: { label: say("start"), act },
  });
}
