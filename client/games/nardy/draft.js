/** A turn in the making: a walk through the engine's guide, which alone knows the rules. */

/**
 * @typedef {object} Guide
 * @property {[from: number, to: number, die: number, node: number][][]} nodes
 * @property {string} [obvious] A whole move, given when no choice matters.
 */
/** @typedef {{from: number, to: number, die: number, node: number}} Edge */

export class Draft {
  /** @type {Edge[][]} What each gesture played, so that Undo takes back a whole one. */
  #gestures = [];
  #lowerLeads = false;
  #nodes;

  /** @param {Guide} guide */
  constructor(guide) {
    this.#nodes = guide.nodes;
  }

  get steps() {
    return this.#gestures.flat();
  }

  get complete() {
    return this.origins.length === 0;
  }

  /** The points from which a checker may move now. */
  get origins() {
    return [...new Set(this.#nodes[this.#node].map(([from]) => from))];
  }

  /** The dice that may be played now, the leading one first. */
  get dice() {
    const dice = new Set(this.#nodes[this.#node].map(([, , die]) => die));
    return [...dice].sort((one, other) => (this.#lowerLeads ? one - other : other - one));
  }

  swapDice() {
    this.#lowerLeads = !this.#lowerLeads;
  }

  /**
   * @param {number} origin
   * @returns {Edge | undefined} What a tap plays: the leading die if it can, or else the other.
   */
  tap(origin) {
    const steps = this.#nodes[this.#node].filter(([from]) => from === origin);
    const step = steps.find(([, , die]) => die === this.dice[0]) ?? steps[0];
    return step && { from: origin, to: step[1], die: step[2], node: step[3] };
  }

  /**
   * @param {number} origin
   * @returns {Map<number, Edge[]>} Every point that this one checker can reach, by the fewest dice.
   */
  routes(origin) {
    const routes = new Map();
    const queue = [{ at: origin, node: this.#node, route: /** @type {Edge[]} */ ([]) }];
    for (const { at, node: here, route } of queue) {
      for (const [from, to, die, node] of this.#nodes[here]) {
        if (from !== at) continue;
        const longer = [...route, { from, to, die, node }];
        if (!routes.has(to)) routes.set(to, longer);
        queue.push({ at: to, node, route: longer });
      }
    }
    return routes;
  }

  /** @param {Edge[]} route From {@link routes}, or one step from {@link tap}. */
  play(route) {
    this.#gestures.push(route);
  }

  undo() {
    this.#gestures.pop();
  }

  get #node() {
    return this.steps.at(-1)?.node ?? 0;
  }
}
