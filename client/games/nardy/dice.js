/** Each seat's latest roll, lying in its own half of the box. */

import { fill, svg } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { DIE_PITCH, translate } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Step } from "./position.js" */

const SIZE = 92;
const TUMBLE_MS = 520;
/** Which cells of a three by three grid each face fills. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} value @returns {SVGElement[]} */
function dieFace(value) {
  const body = { x: -SIZE / 2, y: -SIZE / 2, width: SIZE, height: SIZE, rx: 19 };
  const pips = FACES[value].map((cell) => {
    const [cx, cy] = [(cell % 3) - 1, Math.floor(cell / 3) - 1].map((place) => place * 24);
    return svg("circle", { class: "nardy-pip", cx, cy, r: value === 1 ? 13 : 9 });
  });
  return [
    svg("rect", { ...body, class: "nardy-lead", height: SIZE + 7 }),
    svg("rect", { ...body, class: "nardy-side", y: body.y + 7 }),
    svg("rect", { ...body, class: "nardy-top" }),
    ...pips,
  ];
}

/** @param {number[]} roll @returns {number[]} A double is shown as its four steps. */
function spread(roll) {
  return roll[0] === roll[1] ? [...roll, ...roll] : roll;
}

/**
 * @param {number[]} roll
 * @param {{die: number}[]} played
 */
export function diceLeft(roll, played) {
  const left = [...spread(roll)];
  for (const { die } of played) left.splice(left.indexOf(die), 1);
  return left;
}

export class Dice {
  element = svg("g");
  #seat;
  /** @type {number[]} */
  #values = [];
  /** The value that lies first. */
  #first = 0;

  /** @param {number} seat */
  constructor(seat) {
    this.#seat = seat;
    this.element.classList.add("nardy-dice", `nardy-seat-${seat}`);
  }

  /** @param {number[]} roll Empty to clear the dice away. @param {boolean} tumble */
  cast(roll, tumble) {
    this.#values = roll.length ? spread(roll) : [];
    this.#first = Math.max(...roll);
    const bodies = this.#values.map((value) => svg("g", {}, ...dieFace(value)));
    fill(this.element, ...bodies.map((body) => svg("g", { class: "nardy-die" }, body)));
    bodies.forEach((body, index) => {
      const tilt = ((this.#values[index] * 5 + index * 7) % 15) - 7;
      body.style.rotate = `${tilt}deg`;
      if (!tumble) return;
      const thrown = { rotate: `${tilt - 400 - 70 * index}deg`, translate: "-90px -70px" };
      const flight = [
        { ...thrown, scale: 1.5, opacity: 0, offset: 0 },
        { translate: "8px 6px", scale: 0.95, opacity: 1, offset: 0.6 },
        { translate: "2px -8px", scale: 1.08, offset: 0.8 },
      ];
      animate(body, flight, TUMBLE_MS + 50 * index, { easing: "ease-out" });
    });
  }

  /**
   * @param {Geometry} geometry
   * @param {(Step & {die?: number})[] | null} played The steps so far, or null for a turn gone by.
   * @param {number} [leading] The die that a tap plays, while there are two to choose from.
   */
  show(geometry, played, leading) {
    const used = this.#values.map(() => false);
    for (const { from, to, die = from - to } of played ?? []) {
      const left = this.#values.map((value, index) => (used[index] ? 0 : value));
      used[left.indexOf(left.includes(die) ? die : Math.max(...left))] = true;
    }
    const scale = played ? 1 : 0.68;
    if (leading) this.#first = leading;
    const swapped = this.#values[0] !== this.#first;
    this.element.classList.toggle("past", !played);
    this.element.querySelectorAll("g.nardy-die").forEach((die, index) => {
      const aside = (index - (used.length - 1) / 2) * DIE_PITCH * scale * (swapped ? -1 : 1);
      const leads = this.#values[index] === leading;
      const size = leading && !leads ? 0.8 : scale;
      const { style } = /** @type {SVGGElement} */ (die);
      style.transform = `${translate(geometry.die(this.#seat, aside))} scale(${size})`;
      die.classList.toggle("leading", leads);
      die.classList.toggle("used", used[index]);
    });
  }
}
