/** Draws a view: every pile of cards, and their flights from the view before. It takes no input. */

import { fill, html } from "../../lib/dom.js";
import { suitIcon } from "./art.js";
import { Layout } from "./layout.js";
import { fly, Pile, transformOf } from "./sprites.js";
import { attackToBeat, cardsOnTable, defenderOf, discardSize, sortedHand } from "./view.js";
import { cardName, say, suitName } from "./words.js";

/** @import { BoardHost } from "../contract.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Journeys, Sprite } from "./sprites.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Picture
 * @property {View} view
 * @property {number} bottom
 * @property {number | null} mover Whose card any newcomer to the table is.
 * @property {(card: string) => string[]} marks How each face-up card is to be picked out.
 */

const DEAL_INTERVAL_MS = 70;
const MOST_BACKS_IN_A_STACK = 5;

/**
 * @param {string} name
 * @param {number} count
 * @param {(index: number, count: number) => Spot} place
 * @returns {Sprite[]}
 */
function backs(name, count, place) {
  return Array.from({ length: count }, (_, i) => ({
    key: `${name} ${i}`,
    card: null,
    spot: place(i, count),
  }));
}

/** @param {number} cards */
const stackHeight = (cards) => Math.min(MOST_BACKS_IN_A_STACK, Math.ceil(cards / 4));

export class CardTable {
  #sky = html("div", { class: "durak-sky", "aria-hidden": "true" });
  #scenery = new Pile(html("div", { "aria-hidden": "true" }), "span", this.#sky);
  #table = new Pile(html("div", { role: "group", "aria-label": say("table") }), "span", this.#sky);
  hand = html("div", {
    class: "durak-hand",
    role: "group",
    "aria-label": say("hand"),
    tabindex: -1,
  });
  #hand = new Pile(this.hand, "button", this.#sky);
  #pack = html("div", { class: "durak-pack", role: "img" });
  /** @type {View | null} */
  #drawn = null;
  #host;
  layout = new Layout(0, 0, false);

  /** @param {BoardHost} host */
  constructor(host) {
    this.#host = host;
    this.#table.element.className = "durak-table";
    const layers = [this.#scenery.element, this.#pack, this.#table.element, this.hand, this.#sky];
    this.element = html("div", { class: "durak" }, ...layers);
  }

  /**
   * @param {Picture} picture
   * @param {boolean} follows Whether it comes straight after the last one, so that cards may fly.
   */
  draw(picture, follows) {
    const { view } = picture;
    const { clientWidth, clientHeight } = this.#host.element;
    if (!clientWidth || !clientHeight) return;
    this.layout = new Layout(clientWidth, clientHeight, view.hand !== null);
    this.#measure(view);

    const before = follows ? this.#drawn : null;
    const journeys = before
      ? this.#journeys(before, picture)
      : { from: () => null, to: () => null };
    if (before) this.#dealToOthers(before, picture);
    this.#scenery.show(this.#scenerySprites(picture), journeys);
    this.#table.show(this.#tableSprites(picture), journeys);
    this.#hand.show(this.#handSprites(picture), journeys);
    this.hand.hidden = view.hand === null;
    this.#labelPack(view);
    this.#drawn = view;
  }

  /** @param {View} view */
  #measure(view) {
    const { card, margin, buttonHeight, pack } = this.layout;
    const handTop = this.layout.handTop(view.hand?.length ?? 0);
    const lengths = { card, margin, button: buttonHeight, "hand-top": handTop };
    for (const [name, px] of Object.entries({ ...lengths, "pack-x": pack.x, "pack-y": pack.y })) {
      this.element.style.setProperty(`--${name}`, `${px}px`);
    }
  }

  /** @param {View} view */
  #labelPack({ pack_size: count, trump, trump_card }) {
    const label = trump_card
      ? say("pack", { cards: say("cards", { count }), card: cardName(trump_card) })
      : say("noPack", { suit: suitName(trump) });
    this.#pack.setAttribute("aria-label", label);
    this.#pack.classList.toggle("gone", count === 0);
    fill(this.#pack, count || suitIcon(trump));
  }

  /** @param {Picture} picture */
  #scenerySprites({ view, bottom, marks }) {
    const { layout } = this;
    const { trump_card: card, hand_sizes: sizes } = view;
    return [
      ...(card ? [{ key: card, card, spot: layout.turnedUp, marks: marks(card) }] : []),
      ...backs("pack", stackHeight(Math.max(0, view.pack_size - 1)), (i) => layout.packed(i)),
      ...backs("discard", stackHeight(discardSize(view)), (i) => layout.discarded(i)),
      ...backs("far", sizes.length === 2 ? sizes[1 - bottom] : 0, (i, n) => layout.far(i, n)),
      ...backs("near", view.hand ? 0 : sizes[bottom], (i, n) => layout.near(i, n)),
    ];
  }

  /**
   * @param {Picture} picture
   * @returns {Sprite[]}
   */
  #tableSprites({ view, bottom, marks }) {
    return view.table.flatMap(([attack, cover], index) => {
      const [under, over] = this.layout.pair(index, view.table.length, view.hand_sizes[bottom]);
      const unbeaten = attack === attackToBeat(view) ? ["to-beat"] : [];
      const state = cover ? ["beaten"] : unbeaten;
      const name = cover ? cardName(attack) : say("unbeaten", { card: cardName(attack) });
      const lower = { key: attack, card: attack, spot: under, label: name };
      const sprites = [{ ...lower, marks: [...state, ...marks(attack)] }];
      if (!cover) return sprites;
      const label = say("covers", { card: cardName(cover), attack: cardName(attack, "object") });
      return [...sprites, { key: cover, card: cover, spot: over, label, marks: marks(cover) }];
    });
  }

  /**
   * @param {Picture} picture
   * @returns {Sprite[]}
   */
  #handSprites({ view, marks: marksOf }) {
    return sortedHand(view).map((card, index, hand) => {
      const marks = marksOf(card);
      let label = card[1] === view.trump ? say("trump", { card: cardName(card) }) : cardName(card);
      if (marks.includes("transfers")) label = say("canTransfer", { card: label });
      return { key: card, card, spot: this.layout.near(index, hand.length), label, marks };
    });
  }

  /**
   * @param {View} before
   * @param {Picture} picture
   * @returns {Journeys}
   */
  #journeys(before, picture) {
    const { view, mover } = picture;
    const piles = [this.#scenery, this.#table, this.#hand];
    const were = new Map(piles.flatMap((pile) => pile.whereabouts()));
    const onTable = cardsOnTable(view);
    const cleared = cardsOnTable(before).filter(
      (card) => !onTable.includes(card) && !view.hand?.includes(card),
    );
    const fate = before.taking ? this.#seat(defenderOf(before), picture) : this.layout.discarded(0);
    return {
      from: (card) => {
        if (!card) return null;
        const played = mover !== null && onTable.includes(card);
        return (
          were.get(card) ?? transformOf(played ? this.#seat(mover, picture) : this.layout.pack)
        );
      },
      to: (card) => (card && cleared.includes(card) ? fate : null),
    };
  }

  /**
   * @param {View} before
   * @param {Picture} picture
   */
  #dealToOthers(before, picture) {
    const { view, bottom } = picture;
    if (view.pack_size >= before.pack_size) return;
    let delay = 0;
    view.hand_sizes.forEach((size, seat) => {
      if (seat === bottom && view.hand) return;
      const taken = before.taking && seat === defenderOf(before) ? cardsOnTable(before).length : 0;
      for (let held = before.hand_sizes[seat] + taken; held < size; held++) {
        fly(this.#sky, null, transformOf(this.layout.pack), this.#seat(seat, picture), delay);
        delay += DEAL_INTERVAL_MS;
      }
    });
  }

  /**
   * Where a seat's cards come from and go to.
   * @param {number} seat
   * @param {Picture} picture
   * @returns {Spot}
   */
  #seat(seat, { view, bottom }) {
    if (seat === bottom) return this.layout.near(0, 1);
    const plate = this.#host.plate(seat)?.getBoundingClientRect();
    if (!plate || view.hand_sizes.length === 2) return this.layout.far(0, 1);
    const board = this.element.getBoundingClientRect();
    const x = plate.x + plate.width / 2 - board.x;
    return { x, y: plate.y + plate.height / 2 - board.y, scale: 0.3, angle: 0 };
  }
}
