/** The part of a form that says what an organiser's players are to play. */

import { games } from "../../games/registry.js";
import { choice, menu } from "../../ui/controls.js";
import { clockField } from "../starting/clock-field.js";
import { rulesFields } from "../starting/rules-fields.js";
import { DAYS } from "../starting/start.js";
import { clockName } from "../table/terms.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Options } from "../starting/start.js" */

/** @typedef {{game: Game, options: Options}} Chosen */

export const FORM_STYLES = new URL("../starting/room-form.css", import.meta.url);

/** @type {(game: Game) => Chosen} */
export function usualTerms(game) {
  return { game, options: { seats: 2, variants: [], clock: game.clocks.at(-2) } };
}

/**
 * @param {Chosen} chosen Changed as the person chooses.
 * @param {() => void} redraw
 */
export function termsFields(chosen, redraw) {
  const { game, options } = chosen;
  const variants = game.variants.filter(({ seats }) => seats.includes(2));
  const named = games.map((value) => ({ value, label: value.title }));
  const days = DAYS.find((clock) => clock === options.clock);
  const paces = [undefined, ...DAYS].map((value) => ({
    value,
    label: value ? clockName(value) : say("live"),
  }));
  const usualClock = usualTerms(game).options.clock;
  return [
    choice(say("game"), named, game, (other) => Object.assign(chosen, usualTerms(other))),
    rulesFields({ ...game, seats: [2], variants }, options, redraw),
    menu(say("pace"), paces, days, (clock) => (options.clock = clock ?? usualClock)),
    !days && clockField(game, options, redraw),
  ];
}

/** @param {Chosen} chosen */
export function termsAsked({ game, options: { variants, match_to, clock } }) {
  return { game: game.name, variants, match_to, clock: clock ?? null };
}
