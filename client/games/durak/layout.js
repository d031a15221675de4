/**
 * Where things lie, in pixels from the board's corner. From the top: the opponents, the pack and the
 * discards; the attacks; the near hand; the buttons, whose place nothing in a game changes.
 */

/**
 * The centre of a card, its size against a card in my hand, and its turn in degrees.
 * @typedef {{x: number, y: number, scale: number, angle: number}} Spot
 */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const TALL = 1.4;
const SMALL = 0.72;
/** The most of a card's width that shows in a hand. */
const APART = 0.8;
const FINGER_PX = 32;
/** Heights, in widths of a card. */
const ROW_WITH_LIFT = TALL + 0.22;
const LEAST_TABLE = 0.9;
const PAIR = { width: 1.5, height: 1.72 };
/** Enough of a card's width, and of its height, to show the large index. */
const INDEX = { width: 0.42, height: 0.76 };
/** The narrowest cards whose usual index, and whose large one, is 14 px. */
const USUAL_INDEX_PX = 52;
const LARGE_INDEX_PX = 32;
/** Across the pack with the trump under it, and across the discards, in widths of a card. */
const PACK_WIDTH = 1.4;
const DISCARDS_WIDTH = 1.05;

/**
 * Whether the pack and the discards can have the far corners, with three seats between them.
 * @param {number} width
 * @param {number} height
 */
export const isWide = (width, height) => width > Math.max(height * 1.2, height * 0.56 + 240);

/**
 * @param {number} index
 * @param {number} count
 */
const fromMiddle = (index, count) => index - (count - 1) / 2;

export class Layout {
  /** The strip across the board in which the pack and the discards lie. */
  #strip;
  #seatsBottom;
  #small;

  /**
   * @param {number} width
   * @param {number} height
   * @param {boolean} seated Whether there are buttons to leave room for.
   * @param {Box[]} [seats] The opponents who sit on the felt, clockwise: the first at the left
   *   edge, the last at the right, and any others along the top.
   */
  constructor(width, height, seated, seats = []) {
    const [left, right] = [seats[0], seats.at(-1)];
    const belowTop = Math.max(0, ...seats.slice(1, -1).map(({ bottom }) => bottom));
    const gap = left && right ? right.left - left.right : width;
    const inCorners = seats.length === 0 || isWide(width, height);
    this.#seatsBottom = Math.max(0, ...seats.map(({ bottom }) => bottom));
    this.width = width;
    const belowSeats = inCorners ? Infinity : height - this.#seatsBottom;
    this.card = Math.max(LARGE_INDEX_PX, Math.min(width / 4.9, height / 5.9, belowSeats / 4.6));
    this.margin = this.card * 0.17;
    this.buttonHeight = Math.min(48, Math.max(32, height * 0.12));
    this.handBottom = height - this.margin - (seated ? this.buttonHeight + this.margin : 0);
    this.#small = Math.max(SMALL, LARGE_INDEX_PX / this.card);
    const tall = this.card * this.#small * TALL;
    this.farY = (inCorners ? 0 : belowTop) + this.margin + tall / 2;

    const both = this.card * (PACK_WIDTH + DISCARDS_WIDTH);
    this.showsDiscards = inCorners || gap >= both;
    const between = this.showsDiscards ? both : this.card * PACK_WIDTH;
    this.#strip = inCorners ? width - 2 * this.margin : between;
    const belowPack = this.farY + tall / 2 + this.margin;
    /** The attacks lie in the middle of this width, from here down to the near hand. */
    this.table = inCorners
      ? { top: Math.max(belowPack, belowTop + this.margin), width: gap - 2 * this.margin }
      : {
          top: Math.max(belowPack, this.#seatsBottom + this.margin),
          width: width - 2 * this.margin,
        };
  }

  /** @returns {Spot} */
  get pack() {
    const x = (this.width - this.#strip) / 2 + this.card * 0.4;
    return { x, y: this.farY, scale: this.#small, angle: 0 };
  }

  /** @returns {Spot} Crosswise under the pack, with its corner showing. */
  get turnedUp() {
    return { ...this.pack, x: this.pack.x + this.card * this.#small * 0.66, angle: 90 };
  }

  /** @param {number} index */
  packed(index) {
    return { ...this.pack, x: this.pack.x - index * 1.2, y: this.farY - index * 1.2 };
  }

  /** @param {number} index Where there is no room for them, the discards leave by the side. */
  discarded(index) {
    if (!this.showsDiscards) return { x: this.width, y: this.table.top, scale: SMALL, angle: 40 };
    const x = (this.width + this.#strip) / 2 - this.card * 0.5;
    return { x, y: this.farY + this.card * 0.04, scale: SMALL, angle: ((index * 19) % 34) - 14 };
  }

  /**
   * @param {number} index
   * @param {number} count
   * @returns {Spot}
   */
  far(index, count) {
    const room = Math.min(this.width - this.card * 3.8, this.card * 3);
    const along = fromMiddle(index, count) * Math.min(this.card * 0.26, room / count);
    const bend = along / this.card;
    const y = this.farY - this.card * (0.04 + 0.05 * bend ** 2);
    return { x: this.width / 2 + this.card * 0.2 + along, y, scale: 0.62, angle: -bend * 7 };
  }

  /**
   * A hand too long to leave a finger's width of each card showing goes into more rows, as
   * many as leave the cards on the table large enough to read.
   * @param {number} index
   * @param {number} count
   * @returns {Spot}
   */
  near(index, count) {
    const rows = this.#rows(count);
    const perRow = Math.ceil(count / rows);
    const along = fromMiddle(index % perRow, perRow) * this.#step(count);
    const bend = rows === 1 ? along / this.#handRoom : 0;
    const above = (rows - 1 - Math.floor(index / perRow)) * this.#rowHeight;
    const y = this.handBottom - this.card * (TALL / 2 + 0.08 - 0.3 * bend ** 2) - above;
    return { x: this.width / 2 + along, y, scale: 1, angle: bend * 8 };
  }

  /**
   * Whether a finger could easily come down on the card beside or behind the one it was aimed at.
   * @param {number} count
   */
  isCrowded(count) {
    return this.#rows(count) > 1 || this.#step(count) < Math.min(FINGER_PX, this.card * APART);
  }

  /** @param {number} count */
  handTop(count) {
    return this.handBottom - this.card * ROW_WITH_LIFT - (this.#rows(count) - 1) * this.#rowHeight;
  }

  /**
   * @param {number} index
   * @param {number} count
   * @param {number} held The size of the near hand, which bounds the table from below.
   * @returns {[attack: Spot, cover: Spot]}
   */
  pair(index, count, held) {
    const { top, width } = this.table;
    const height = this.handTop(held) - top;
    /** @param {number} rows */
    const sizeIn = (rows) =>
      Math.min(
        this.card,
        width / Math.ceil(count / rows) / PAIR.width,
        height / rows / PAIR.height,
      );
    const rows = sizeIn(2) > sizeIn(1) ? 2 : 1;
    const size = Math.max(sizeIn(rows), LARGE_INDEX_PX);
    const columns = Math.ceil(count / rows);
    const pitch = Math.min(size * PAIR.width, width / columns);
    const x = this.width / 2 + fromMiddle(index % columns, columns) * pitch;
    const y = top + height / 2 + fromMiddle(Math.floor(index / columns), rows) * size * PAIR.height;
    const scale = size / this.card;
    return [
      { x: x - size * 0.2, y: y - size * 0.07, scale, angle: -3 },
      { x: x + size * 0.2, y: y + size * 0.07, scale, angle: 5 },
    ];
  }

  /**
   * The durak's cards, face up where the attacks were, below a line for the durak's name.
   * @param {number} count
   * @param {number} held The size of the near hand, if it is still there.
   * @returns {{spots: Spot[], top: number}}
   */
  laidOut(count, held) {
    const { width } = this.table;
    const top = this.table.top + Math.max(36, this.card * 0.6);
    const height = (held ? this.handTop(held) : this.handBottom) - top;
    /** @param {number} rows */
    const sizeIn = (rows) =>
      Math.min(
        this.card,
        width / (1 + (Math.ceil(count / rows) - 1) * INDEX.width),
        height / (TALL + (rows - 1) * INDEX.height),
      );
    const rows = [1, 2, 3, 4].reduce((best, each) => (sizeIn(each) > sizeIn(best) ? each : best));
    const [size, perRow] = [Math.max(sizeIn(rows), LARGE_INDEX_PX), Math.ceil(count / rows)];
    const step = Math.min(size * 1.08, (width - size) / Math.max(1, perRow - 1));
    const spots = Array.from({ length: count }, (_, index) => ({
      x: this.width / 2 + fromMiddle(index % perRow, perRow) * step,
      y: top + height / 2 + fromMiddle(Math.floor(index / perRow), rows) * size * INDEX.height,
      scale: size / this.card,
      angle: 0,
    }));
    return { spots, top: spots[0].y - (size * TALL) / 2 - this.margin };
  }

  /** @param {Spot} spot */
  isSmall({ scale }) {
    return this.card * scale < USUAL_INDEX_PX;
  }

  get #handRoom() {
    return this.width - 2.6 * this.margin - this.card;
  }

  get #rowHeight() {
    return this.card * INDEX.height;
  }

  /** @param {number} count */
  #step(count) {
    const perRow = Math.ceil(count / this.#rows(count));
    return Math.min(this.card * APART, this.#handRoom / Math.max(1, perRow - 1));
  }

  /** @param {number} count */
  #rows(count) {
    const perRow = 1 + Math.floor(this.#handRoom / Math.max(FINGER_PX, this.card * 0.38));
    const highest = Math.max(this.#seatsBottom, this.table.top + this.card * LEAST_TABLE);
    const spare = this.handBottom - this.card * ROW_WITH_LIFT - highest;
    const most = 1 + Math.floor(spare / this.#rowHeight);
    return Math.max(1, Math.min(most, Math.ceil(count / perRow)));
  }
}
