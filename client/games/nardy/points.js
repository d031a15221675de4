/** A labelled button over every point, my tray and my dice: for fingers, keys and screen readers. */

import { html } from "../../lib/dom.js";
import { HEAD, OFF, opposite, POINTS, pips } from "./position.js";
import { say } from "./words.js";

/** @import { Area, Geometry } from "./geometry.js" */
/** @import { Choice } from "./marks.js" */
/** @import { Sides } from "./position.js" */

export const TRACK = [...POINTS, OFF];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Points {
  element = html("div", { class: "nardy-points", role: "group", "aria-label": say("board") });
  /** @type {Map<number, HTMLButtonElement>} By the player's numbers. */
  #buttons = new Map();
  #dice;

  /**
   * @param {(point: number, event: MouseEvent) => void} tap
   * @param {(point: number, event: PointerEvent) => void} press
   * @param {() => void} swapDice
   */
  constructor(tap, press, swapDice) {
    for (const point of TRACK) {
      const button = html("button", {
        type: "button",
        class: "nardy-point",
        "data-point": point,
        onclick: (event) => tap(point, event),
        onpointerdown: (event) => press(point, event),
        onkeydown: (event) => this.#walk(point, event),
      });
      this.#buttons.set(point, button);
    }
    this.#dice = html("button", { type: "button", class: "nardy-swap", onclick: swapDice });
    this.element.append(...this.#buttons.values(), this.#dice);
  }

  /** @param {Geometry} geometry @param {number} player */
  lay(geometry, player) {
    const { box } = geometry;
    /** @param {HTMLElement} button @param {Area} area */
    const cover = ({ style }, area) => {
      style.left = `${(100 * (area.x - box.x)) / box.width}%`;
      style.top = `${(100 * (area.y - box.y)) / box.height}%`;
      style.width = `${(100 * area.width) / box.width}%`;
      style.height = `${(100 * area.height) / box.height}%`;
    };
    for (const [point, button] of this.#buttons) cover(button, geometry.area(player, point));
    cover(this.#dice, geometry.diceArea(player));
  }

  /** @param {Sides} sides @param {number} player @param {Choice} choice */
  show(sides, player, { taps, dice }) {
    for (const [point, button] of this.#buttons) {
      const to = taps.get(point);
      const movable = to !== undefined;
      const offer = movable && say(to === OFF ? "bearsOff" : "movesTo", { to });
      button.ariaLabel = [describe(sides, player, point), offer].filter(Boolean).join(", ");
      // Tab visits only what can be acted on; the arrow keys go everywhere.
      button.tabIndex = movable || (taps.size === 0 && point === HEAD) ? 0 : -1;
      button.classList.toggle("movable", movable);
    }
    // It stays when there is nothing to swap, so that a tap on the dice never moves a checker.
    const [die, other] = dice;
    this.#dice.ariaLabel = other ? say("swapFrom", { die, other }) : say("swap");
    this.#dice.ariaDisabled = `${!other}`;
    this.#dice.tabIndex = other ? 0 : -1;
  }

  /** @param {number} point */
  focus(point) {
    this.#buttons.get(point)?.focus();
  }

  /**
   * @param {number[]} points
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {number | undefined} The one under the pointer, or missed by half a point at most.
   */
  nearest(points, { clientX, clientY }) {
    const misses = points.map((point) => {
      const { left, right, top, bottom, width, height } = this.#rect(point);
      const dx = Math.max(left - clientX, clientX - right, 0);
      const dy = Math.max(top - clientY, clientY - bottom, 0);
      return Math.hypot(dx, dy) / Math.min(width, height);
    });
    const least = Math.min(...misses);
    return least < 0.5 ? points[misses.indexOf(least)] : undefined;
  }

  /** @param {number} point */
  #rect(point) {
    return this.#buttons.get(point)?.getBoundingClientRect() ?? new DOMRect();
  }

  /** @param {number} point @param {KeyboardEvent} event */
  #walk(point, event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    const here = this.#rect(point);
    const facing = HEAD + 1 - point;
    const next = [point - 1, point + 1, facing].find((other) => {
      if (!this.#buttons.has(other)) return false;
      const { x, y } = this.#rect(other);
      return (x - here.x) * dx + (y - here.y) * dy > 1;
    });
    if (next !== undefined) this.focus(next);
  }
}

/** @param {Sides} sides @param {number} player @param {number} point */
function describe(sides, player, point) {
  if (point === OFF) return say("tray", { count: sides[player][OFF] });
  const [near, far] = [sides[player][point], sides[1 - player][opposite(point)]];
  const owner = near ? player : 1 - player;
  const count = near + far;
  const holding = count ? say(owner ? "blackCheckers" : "whiteCheckers", { count }) : say("empty");
  // Their moves are announced in their own numbers.
  const theirs = far ? `, ${say("theirPoint", { point: opposite(point) })}` : "";
  return `${say("point", { point })}: ${holding}${theirs}`;
}

/**
 * The whole position in a breath, in the numbers on the board, to save a walk round 24 points.
 * @param {Sides} sides @param {number} player
 */
export function describePosition(sides, player) {
  const told = [player, 1 - player].map((seat) => {
    const stacks = POINTS.filter((point) => sides[seat][point]).map((point) =>
      say("stack", { count: sides[seat][point], point: seat === player ? point : opposite(point) }),
    );
    return say("side", {
      side: say(seat ? "black" : "white"),
      stacks: stacks.join(", ") || say("empty"),
      off: sides[seat][OFF],
      pips: pips(sides[seat]),
    });
  });
  return told.join(" ");
}
