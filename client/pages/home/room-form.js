/** The dialogs that shape a new room, drawn from what the server says of its game. */

import { clockName } from "../../features/table/terms.js";
import { say as sayAtTable } from "../../features/table/words.js";
import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { CLOCKS, LEVELS, openRoom, playable, recallOptions, rememberOptions } from "./start.js";
import { say } from "./words.js";

/** @import { GameInfo, VariantInfo } from "../../net/protocol.js" */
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
  const clocks = [undefined, ...CLOCKS].map((value) => ({
    value,
    label: value ? clockName(value) : say("untimed"),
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
    choice(say("clock"), clocks, options.clock, (clock) => (options.clock = clock)),
  ];
}

/**
 * @param {GameInfo} game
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
 * @param {GameInfo} game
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
