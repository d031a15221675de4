/**
 * Where things lie, in SVG units from the middle of the box. It is measured lying wide, as below
 * for the bottom seat, and given a quarter turn clockwise to stand on a tall screen.
 *
 *     their tray   13 … 18 | 19 … 24
 *                    dice  |  dice
 *                  12 …  7 |  6 …  1   my tray
 */

import { CHECKERS, OFF } from "./position.js";

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {Spot & {width: number, height: number}} Area */

export const PITCH = 100;
export const RADIUS = 46;
export const BAR = 44;
export const END = 96;
export const HALF = 6 * PITCH;
export const LENGTH = 2 * (END + HALF) + BAR;
/** Half the width of the open lane between the two rows of points. */
export const LANE = 92;
export const TRAY = { along: (LENGTH - END) / 2, width: 68, slot: 21 };

/** The distance between the middles of two dice. */
export const DIE_PITCH = 112;

const BREADTH = { least: 860, most: 1120 };
const RIM = { least: 46, most: 104 };
const LEAST_TEXT_PX = 14;

export class Geometry {
  /**
   * @param {number} width Of the space to fill, in pixels.
   * @param {number} height
   * @param {number} bottom The seat whose home is nearest.
   * @param {boolean} tall Whether the box stands on end.
   * @param {number} [textPx] The size of lettering that the reader would like.
   */
  constructor(width, height, bottom, tall, textPx = LEAST_TEXT_PX) {
    this.bottom = bottom;
    this.tall = tall;
    const [along, across] = tall ? [height, width] : [width, height];
    const fitting = (LENGTH * across) / Math.max(along, 1);
    this.breadth = Math.round(clamp(BREADTH.least, fitting, BREADTH.most));
    /** Pixels to a unit. */
    this.scale = Math.min(along / LENGTH, across / this.breadth) || 1;
    /** The least size of lettering. It outgrows a checker only to stay legible. */
    this.text = Math.ceil(clamp(LEAST_TEXT_PX / this.scale, textPx / this.scale, 1.4 * RADIUS));
    /** The frame widens to hold the points' numbers. */
    this.rim = clamp(RIM.least, this.text * (tall ? 1.2 : 0.9) + 18, RIM.most);
    /** From the middle line to the foot of a point. */
    this.reach = this.breadth / 2 - this.rim;
    this.box = this.#area(0, 0, LENGTH, this.breadth);
  }

  /** @param {number} along @param {number} across @returns {Spot} */
  spot(along, across) {
    return this.tall ? { x: -across, y: along } : { x: along, y: across };
  }

  /** @param {number} seat @returns {number} The far seat's things mirror mine through the middle. */
  sign(seat) {
    return seat === this.bottom ? 1 : -1;
  }

  /**
   * @param {number} seat
   * @param {number} point In that seat's numbers.
   * @returns {{along: number, row: number}} `row` is 1 for the near row and -1 for the far one.
   */
  place(seat, point) {
    const column = (point > 12 ? point - 13 : 12 - point) - 5.5;
    const along = point === OFF ? TRAY.along : column * PITCH + (Math.sign(column) * BAR) / 2;
    return { along: along * this.sign(seat), row: (point > 12 ? -1 : 1) * this.sign(seat) };
  }

  /**
   * The middle of a checker. A tall stack closes up to stay on its point.
   * @param {number} seat
   * @param {number} point
   * @param {number} index From the foot of the stack.
   * @param {number} count
   */
  checker(seat, point, index, count) {
    const { along, row } = this.place(seat, point);
    if (point === OFF) return this.spot(along, row * (this.reach - (index + 0.7) * TRAY.slot));
    const room = this.reach - LANE - 2 * RADIUS;
    const spacing = Math.min(2 * RADIUS, room / Math.max(count - 1, 1));
    return this.spot(along, row * (this.reach - RADIUS - 2 - index * spacing));
  }

  /** @param {number} seat @param {number} point @param {number} count */
  top(seat, point, count) {
    return this.checker(seat, point, count - 1, count);
  }

  /** @param {number} seat @param {number} point @returns {Area} All that counts as touching it. */
  area(seat, point) {
    const { along, row } = this.place(seat, point);
    const depth = this.breadth / 2;
    return this.#area(along, (row * depth) / 2, point === OFF ? END : PITCH, depth);
  }

  /** @param {number} seat @param {number} [aside] From the middle of that seat's half. */
  die(seat, aside = 0) {
    return this.spot(this.#middleOfHalf(seat) + aside, 0);
  }

  /** @param {number} seat @returns {Area} All that counts as touching its dice. */
  diceArea(seat) {
    return this.#area(this.#middleOfHalf(seat), 0, 3 * DIE_PITCH, 2 * LANE);
  }

  /** @param {number} seat */
  #middleOfHalf(seat) {
    return (this.sign(seat) * (BAR + HALF)) / 2;
  }

  /** @param {number} seat @returns {Area} */
  tray(seat) {
    const { along, row } = this.place(seat, OFF);
    const depth = (CHECKERS + 0.4) * TRAY.slot;
    return this.#area(along, row * (this.reach - depth / 2), TRAY.width, depth);
  }

  /** @param {number} along @param {number} across @param {number} length @param {number} depth */
  #area(along, across, length, depth) {
    const { x, y } = this.spot(along, across);
    const [width, height] = this.tall ? [depth, length] : [length, depth];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }
}

/** @param {number} least Which prevails over `most`. @param {number} value @param {number} most */
function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}

/** @param {Spot} spot */
export function translate({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}
