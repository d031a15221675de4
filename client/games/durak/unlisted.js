/** Building the moves that `legal` leaves out, from the engine's guide. */

import { attacksToBeat, cardOf } from "./view.js";

/** @import { View } from "./view.js" */

/** @typedef {{covers?: Record<string, string[]>, together?: string[][], most?: number}} Guide */

/**
 * Whether the guide could have anything to add, and so is worth asking for.
 * @param {View} view
 * @param {string[]} legal
 */
export function mayHaveMore(view, legal) {
  if (legal.length === 0) return false;
  if (attacksToBeat(view).length > 0) return attacksToBeat(view).length > 1;
  const ranks = legal.flatMap((move) => cardOf(move)?.[0] ?? []);
  return ranks.length > (view.table.length > 0 ? 1 : new Set(ranks).size);
}

/** One turn's choices: several cards at once, or a cover out of order. */
export class Unlisted {
  /** @type {string[] | null} The cards picked so far, once I have said that I will play several. */
  bundle = null;
  /** @type {string | undefined} The attack that I have chosen to beat next. */
  aim;
  #guide;

  /** @param {Guide} [guide] */
  constructor(guide = {}) {
    this.#guide = guide;
  }

  get mayBundle() {
    return Boolean(this.#guide.together?.length);
  }

  /** The cards that could join the bundle or leave it. */
  get bundleable() {
    const { together = [], most = 0 } = this.#guide;
    const bundle = this.bundle ?? [];
    if (bundle.length === most) return bundle;
    return together.filter((group) => bundle.every((card) => group.includes(card))).flat();
  }

  /** @param {string} card */
  toggle(card) {
    const bundle = this.bundle ?? [];
    this.bundle = bundle.includes(card) ? bundle.filter((it) => it !== card) : [...bundle, card];
  }

  /** @param {string | undefined} attack Anything else on the table is no target. */
  aimAt(attack) {
    if (attack && this.#guide.covers?.[attack]) this.aim = attack;
  }

  /**
   * The listed moves, with each card's cover turned on my aim, or else on the first that it beats.
   * @param {string[]} legal
   */
  withCovers(legal) {
    const { covers } = this.#guide;
    if (!covers) return legal;
    const [first, ...later] = Object.keys(covers);
    const bare = legal.filter((move) => move === cardOf(move));
    const targets = this.aim ? [this.aim] : [first, ...later];
    const moves = [...new Set(targets.flatMap((attack) => covers[attack]))].map((card) => {
      const attack = targets.find((each) => covers[each].includes(card));
      return attack === first ? card : `${card} on ${attack}`;
    });
    return [...moves, ...legal.filter((move) => !bare.includes(move))];
  }
}
