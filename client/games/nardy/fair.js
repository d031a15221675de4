/** Checking the dice. A turn's roll depends on its number alone, so a takeback changes none. */

import { catalogue } from "../../lib/language.js";
import { callIn } from "./position.js";

/** @import { Witness } from "../../features/fair/contract.js" */

/** @typedef {{turn: number, dice: number[]}} Rolled */
/** @typedef {Rolled & {ply: number}} Sight */

const say = catalogue({
  label: { en: "Dice check", ru: "Проверка бросков" },
  subject: { en: "the dice", ru: "броски" },
  rolls: {
    en: { one: "the only roll", other: "all {count} rolls" },
    ru: { one: "{count} бросок", few: "{count} броска", other: "{count} бросков" },
  },
});

/** @type {Witness<Sight, Rolled>} */
export default {
  label: say("label"),
  subject: say("subject"),

  notice({ view, ply }) {
    const { turn, dice, cube } = /** @type {Rolled & {cube?: {calls: number}}} */ (view);
    return dice.length ? [{ ply: ply - (cube?.calls ?? 0), turn, dice }] : [];
  },

  nextOpener({ result }) {
    const [first, second] = result?.scores ?? [];
    return first === second ? null : Number(second > first);
  },

  compare(below, { position, moves: all, fair }, sights) {
    // Calls on the cube are moves, and roll no dice.
    const moves = all.filter(({ move }) => !callIn(move));
    const die = () => below(6) + 1;
    const opener = fair.opener ?? rollForOpening(die);
    const count = Math.max(1, moves.length, ...sights.map(({ ply }) => ply + 1));
    const rolls = Array.from({ length: count }, () => `${die()},${die()}`);
    /** @param {Sight} sight */
    const due = ({ ply, turn, dice }) => turn === (opener + ply) % 2 && `${dice}` === rolls[ply];
    const played = moves.map(({ seat, dice = [] }, ply) => ({ ply, turn: seat, dice }));
    return {
      recorded: [{ ...position, ply: 0 }, ...played].every(due),
      seen: sights.every(due),
      what: say("rolls", { count }),
    };
  },
};

/** @param {() => number} die */
function rollForOpening(die) {
  for (;;) {
    const [first, second] = [die(), die()];
    if (first !== second) return first > second ? 0 : 1;
  }
}
