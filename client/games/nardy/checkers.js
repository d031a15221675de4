/** Thirty checkers that keep their elements, and slide to wherever a position wants them. */

import { fill, svg } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { RADIUS, TRAY, translate } from "./geometry.js";
import { CHECKERS, HEAD, OFF, POINTS, SEATS } from "./position.js";

/** @import { Geometry, Spot } from "./geometry.js" */
/** @import { Sides } from "./position.js" */

export const SLIDE_MS = 300;
export const COUNTED_FROM = 4;

/** @param {number} seat @returns {SVGElement[]} White is turned in rings; Black bears a star. */
export function checkerFace(seat) {
  const star = "M0-21 6-6 21 0 6 6 0 21-6 6-21 0-6-6z";
  return [
    svg("circle", { class: "nardy-side", r: RADIUS - 1, cy: 4 }),
    svg("circle", { class: "nardy-top", r: RADIUS - 1, cy: -1 }),
    svg("circle", { class: "nardy-dish", r: 32, cy: -1 }),
    svg("path", { class: "nardy-gleam", d: "M-37-13A38 38 0 0 1 8-39M28 8A30 30 0 0 1-4 29" }),
    seat
      ? svg("path", { class: "nardy-emblem", d: star })
      : svg("circle", { class: "nardy-emblem", r: 13, cy: -1 }),
  ];
}

/** @param {number} seat */
function drawChecker(seat) {
  const [width, height] = [TRAY.width - 8, TRAY.slot - 2];
  return svg(
    "g",
    { class: `nardy-checker nardy-seat-${seat}` },
    svg(
      "g",
      { class: "nardy-flat" },
      svg("circle", { class: "nardy-shadow", r: RADIUS + 1, cx: 1, cy: 7 }),
      ...checkerFace(seat),
      svg("text", { class: "nardy-count" }),
    ),
    svg("rect", { class: "nardy-edge", x: -width / 2, y: -height / 2, width, height, rx: 6 }),
  );
}

export class Checkers {
  /** @type {SVGGElement[][][]} By seat and point, from the foot of each stack. */
  #stacks = SEATS.map((seat) =>
    Array.from({ length: HEAD + 1 }, (_, point) =>
      Array.from({ length: point === HEAD ? CHECKERS : 0 }, () => drawChecker(seat)),
    ),
  );
  element = svg("g", {}, ...this.#stacks.flat(2));

  /**
   * @param {Geometry} geometry
   * @param {Sides} sides
   * @param {boolean} slide Whether checkers travel, or are simply there.
   */
  arrange(geometry, sides, slide) {
    for (const seat of SEATS) {
      const stacks = this.#stacks[seat];
      const track = [...POINTS, OFF];
      const spare = track.flatMap((point) => stacks[point].splice(sides[seat][point]));
      this.element.append(...spare);
      for (const point of track) {
        const stack = stacks[point];
        stack.push(...spare.splice(0, sides[seat][point] - stack.length));
        stack.forEach((checker, index) => {
          const counted = index === stack.length - 1 && stack.length >= COUNTED_FROM;
          label(checker, counted ? `${stack.length}` : "");
          checker.classList.toggle("off", point === OFF);
          checker.classList.remove("carried");
          put(checker, geometry.checker(seat, point, index, stack.length), slide);
        });
      }
    }
  }

  /**
   * Hold a stack's top checker under the pointer, until the next {@link arrange}.
   * @param {number} seat @param {number} point @param {Spot} spot
   */
  carry(seat, point, spot) {
    const checker = this.#stacks[seat][point].at(-1);
    if (!checker) return;
    if (checker !== this.element.lastChild) this.element.append(checker);
    label(checker, "");
    checker.classList.add("carried");
    put(checker, spot, false);
  }
}

/** @param {SVGGElement} checker @param {string} count */
function label(checker, count) {
  const text = checker.querySelector("text");
  if (text && text.textContent !== count) fill(text, count);
  checker.classList.toggle("counted", count !== "");
}

/** @param {SVGGElement} checker @param {Spot} spot @param {boolean} slide */
function put(checker, spot, slide) {
  const from = checker.style.transform;
  checker.style.transform = translate(spot);
  const to = checker.style.transform;
  if (slide && from && from !== to)
    animate(checker, [{ transform: from }, { transform: to }], SLIDE_MS);
}
