/**
 * Where things lie, in pixels from the board's corner. From the top: the pack, the far hand and the
 * discards; the attacks; the near hand; the buttons, whose place depends on the board's size alone.
 */

/**
 * The centre of a card, its size against a card in my hand, and its turn in degrees.
 * @typedef {{x: number, y: number, scale: number, angle: number}} Spot
 */

const TALL = 1.4;
const SMALL = 0.72;
/** The most of a card's width that shows in a hand. */
const APART = 0.8;
const FINGER_PX = 32;
/** Heights, in widths of a card. */
const ROW_WITH_LIFT = TALL + 0.22;
const LEAST_TABLE = 0.9;
const PAIR = { width: 1.42, height: 1.72 };

/**
 * @param {number} index
 * @param {number} count
 */
const fromMiddle = (index, count) => index - (count - 1) / 2;

export class Layout {
  /**
   * @param {number} width
   * @param {number} height
   * @param {boolean} seated Whether there are buttons to leave room for.
   */
  constructor(width, height, seated) {
    this.width = width;
    this.card = Math.min(width / 4.9, height / 5.9);
    this.margin = this.card * 0.17;
    this.buttonHeight = Math.min(48, Math.max(32, height * 0.12));
    this.handBottom = height - this.margin - (seated ? this.buttonHeight + this.margin : 0);
    this.farY = this.margin + (this.card * SMALL * TALL) / 2;
  }

  /** @returns {Spot} */
  get pack() {
    return { x: this.margin + this.card * 0.4, y: this.farY, scale: SMALL, angle: 0 };
  }

  /** @returns {Spot} Crosswise under the pack, with its corner showing. */
  get turnedUp() {
    return { ...this.pack, x: this.pack.x + this.card * 0.48, angle: 90 };
  }

  /** @param {number} index */
  packed(index) {
    return { ...this.pack, x: this.pack.x - index * 1.2, y: this.farY - index * 1.2 };
  }

  /** @param {number} index */
  discarded(index) {
    const x = this.width - this.margin - this.card * 0.5;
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
    const top = this.farY * 2;
    const [width, height] = [this.width - 2 * this.margin, this.handTop(held) - top];
    /** @param {number} rows */
    const sizeIn = (rows) =>
      Math.min(
        this.card,
        width / Math.ceil(count / rows) / PAIR.width,
        height / rows / PAIR.height,
      );
    const rows = sizeIn(2) > sizeIn(1) ? 2 : 1;
    const size = sizeIn(rows);
    const columns = Math.ceil(count / rows);
    const x = this.width / 2 + fromMiddle(index % columns, columns) * size * PAIR.width;
    const y = top + height / 2 + fromMiddle(Math.floor(index / columns), rows) * size * PAIR.height;
    const scale = size / this.card;
    return [
      { x: x - size * 0.15, y: y - size * 0.07, scale, angle: -3 },
      { x: x + size * 0.15, y: y + size * 0.07, scale, angle: 5 },
    ];
  }

  get #handRoom() {
    return this.width - 2.6 * this.margin - this.card;
  }

  get #rowHeight() {
    return this.card * 0.72;
  }

  /** @param {number} count */
  #step(count) {
    const perRow = Math.ceil(count / this.#rows(count));
    return Math.min(this.card * APART, this.#handRoom / Math.max(1, perRow - 1));
  }

  /** @param {number} count */
  #rows(count) {
    const perRow = 1 + Math.floor(this.#handRoom / Math.max(FINGER_PX, this.card * 0.33));
    const aboveOneRow = this.handBottom - this.card * ROW_WITH_LIFT - this.farY * 2;
    const most = 1 + Math.floor((aboveOneRow - this.card * LEAST_TABLE) / this.#rowHeight);
    return Math.max(1, Math.min(most, Math.ceil(count / perRow)));
  }
}
