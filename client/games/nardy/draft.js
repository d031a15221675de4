/** A turn in the making: a walk through the engine's guide, which alone knows the rules. */

/** @typedef {{nodes: [from: number, to: number, die: number, node: number][][]}} Guide */
/** @typedef {{from: number, to: number, die: number, node: number}} Edge */

export class Draft {
  /** @type {Edge[][]} What each gesture played, so that Undo takes back a whole one. */
  #gestures = [];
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

  /** @param {Edge[]} route From {@link routes}. */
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
