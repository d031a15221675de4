/** The terms that a room is played on, in a few words. */

import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { RoomOptions, Summary, TimeControl } from "../../net/protocol.js" */

/** @param {TimeControl | {days: number | null}} clock Minutes plus seconds, as players write it. */
export function clockName(clock) {
  if ("days" in clock) return clock.days ? say("daysAMove", { count: clock.days }) : say("noLimit");
  if ("per_move" in clock) return say("secondsAMove", { count: clock.per_move });
  const { seconds, increment } = clock;
  const time = seconds % 60 === 0 ? seconds / 60 : say("seconds", { count: seconds });
  return `${time}+${increment}`;
}

/**
 * @param {Pick<Game, "variants" | "plain_rules">} game
 * @param {string[]} names
 */
export function variantName({ variants, plain_rules }, names) {
  const chosen = variants.filter(({ name }) => names.includes(name));
  return chosen.map(({ title }) => title).join(", ") || (plain_rules ?? "");
}

/**
 * @param {Game} game
 * @param {Omit<RoomOptions, "game">} options
 * @returns {string} Only what differs from the usual game, so often nothing.
 */
export function describeOptions(
  game,
  { seats = game.seats[0], variants = [], match_to: to, clock },
) {
  const terms = [
    seats !== game.seats[0] && say("players", { count: seats }),
    variants.length > 0 && variantName(game, variants),
    to && say("matchTo", { to }),
    clock && clockName(clock),
  ];
  return terms.filter(Boolean).join(" · ");
}

/**
 * @param {Game} game
 * @param {Summary} room
 */
export function describeTerms(game, room) {
  return describeOtherTerms(room, variantName(game, room.variants));
}

/**
 * @param {Summary} room
 * @param {string} [rules] Their name, unless they are set out elsewhere.
 */
export function describeOtherTerms({ rated, match, clock, origin }, rules) {
  const together = origin === "one_device" && say("oneDevice");
  const terms = [
    rated && say("rated"),
    rules,
    match && say("matchTo", { to: match.to }),
    clock ? clockName(clock) : together || say("untimed"),
  ];
  return terms.filter(Boolean).join(" · ");
}
