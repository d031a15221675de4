/** Draws a view: every pile of cards, and their flights from the view before. It takes no input. */

import { fill, html } from "../../lib/dom.js";
import { suitIcon } from "./art.js";
import { isWide, Layout } from "./layout.js";
import { durakOf, losingTeam } from "./seat.js";
import { fly, Pile, transformOf } from "./sprites.js";
import { cardOf, cardsOnTable, defenderOf, discardSize, sortedHand } from "./view.js";
import { cardName, describeMove, say, suitName } from "./words.js";

/** @import { BoardHost, Scene } from "../contract.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Journeys, Sprite } from "./sprites.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Picture
 * @property {Scene<View>} scene
 * @property {View} view The scene's own, or one that is shown for a moment in its place.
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

/**
 * The card that came to the table last. A pass or a take leaves the mark on it.
 * @param {Picture} picture
 */
function newestCard({ scene, view }) {
  const onTable = cardsOnTable(view);
  const played = scene.last && cardOf(scene.last.move);
  const onItsWay = onTable.find((card) => card !== played && scene.view.hand?.includes(card));
  if (onItsWay && scene.view.table.length > 0) return onItsWay;
  return played && onTable.includes(played) ? played : onTable.at(-1);
}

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
  #caption = html("p", { class: "durak-last", "aria-hidden": "true" });
  #verdict = html("p", { class: "durak-verdict", hidden: true });
  /** @type {View | null} */
  #drawn = null;
  #host;
  layout = new Layout(0, 0, false);

  /** @param {BoardHost} host */
  constructor(host) {
    this.#host = host;
    this.#table.element.className = "durak-table";
    const layers = [this.#scenery.element, this.#pack, this.#table.element, this.hand, this.#sky];
    this.element = html("div", { class: "durak" }, this.#caption, ...layers, this.#verdict);
  }

  /**
   * @param {Picture} picture
   * @param {boolean} follows Whether it comes straight after the last one, so that cards may fly.
   */
  draw(picture, follows) {
    const { scene, view } = picture;
    const over = scene.turn === null && view === scene.view;
    if (!this.#lay(picture, over)) return;
    const durak = over ? durakOf(scene) : undefined;
    const turned = durak?.view ? sortedHand(durak.view) : [];
    this.element.classList.toggle("over", over);

    const before = follows ? this.#drawn : null;
    const journeys = before
      ? this.#journeys(before, picture)
      : { from: () => null, to: () => null };
    if (before) this.#dealToOthers(before, picture);
    const shown = durak && turned.length > 0 ? durak.seat : null;
    const held = shown === scene.bottom ? 0 : view.hand_sizes[scene.bottom];
    /** @type {(pile: Pile, sprites: Sprite[]) => void} */
    const show = (pile, sprites) =>
      pile.show(
        sprites.map((sprite) => ({ ...sprite, small: this.layout.isSmall(sprite.spot) })),
        journeys,
      );
    show(this.#scenery, this.#scenerySprites(picture, shown));
    show(this.#table, shown === null ? this.#tableSprites(picture) : this.#turnOver(turned, held));
    show(this.#hand, shown === scene.bottom ? [] : this.#handSprites(picture));
    this.hand.hidden = view.hand === null;
    this.#labelPack(view);
    this.#name(shown, scene);
    const leftNoCard = view.table.length === 0 || scene.last?.move.startsWith("show");
    this.#recall(leftNoCard && shown === null ? scene.last : null);
    this.#drawn = view;
  }

  /**
   * Fit the layout to the board and to the seats that the stylesheet has put on it.
   * @param {Picture} picture
   * @param {boolean} over The buttons have gone.
   * @returns {boolean} False while the board has no size.
   */
  #lay({ view, scene }, over) {
    const { length } = view.hand_sizes;
    const { clientWidth: width, clientHeight: height } = this.#host.element;
    if (!width || !height) return false;
    this.element.classList.toggle("wide", isWide(width, height));
    const opponents = Array.from({ length: length - 1 }, (_, i) => (scene.bottom + 1 + i) % length);
    const seats = length > 2 ? opponents.flatMap((seat) => this.#boxOf(seat) ?? []) : [];
    this.layout = new Layout(width, height, view.hand !== null && !over, seats);

    const { card, margin, buttonHeight: button, pack, table } = this.layout;
    const handTop = this.layout.handTop(view.hand?.length ?? 0);
    this.#setLengths({ card, margin, button, "hand-top": handTop, "table-top": table.top });
    this.#setLengths({ "pack-x": pack.x, "pack-y": pack.y });
    return true;
  }

  /** @param {Record<string, number>} lengths */
  #setLengths(lengths) {
    for (const [name, px] of Object.entries(lengths)) {
      this.element.style.setProperty(`--${name}`, `${px}px`);
    }
  }

  /** @param {number} seat Its plate, from the board's corner. */
  #boxOf(seat) {
    const plate = this.#host.plate(seat)?.getBoundingClientRect();
    const { x, y } = this.element.getBoundingClientRect();
    return plate && new DOMRect(plate.x - x, plate.y - y, plate.width, plate.height);
  }

  /**
   * @param {string[]} cards The durak's.
   * @param {number} held How many the near hand still shows.
   * @returns {Sprite[]}
   */
  #turnOver(cards, held) {
    const { spots, top } = this.layout.laidOut(cards.length, held);
    this.#setLengths({ "verdict-y": top });
    return cards.map((card, index) => {
      return { key: card, card, spot: spots[index], label: cardName(card), marks: ["turned"] };
    });
  }

  /**
   * @param {number | null} durak
   * @param {Scene<View>} scene
   */
  #name(durak, scene) {
    const [team, { you }] = [losingTeam(scene), scene];
    this.#verdict.hidden = durak === null;
    if (durak === null) fill(this.#verdict);
    else if (you !== null && team.includes(you)) fill(this.#verdict, say("yourTeamIsDurak"));
    else if (team.length > 0)
      fill(this.#verdict, html("bdi", {}, this.#host.nameOf(durak)), say("teamIsDurak"));
    else if (durak === you) fill(this.#verdict, say("youAreDurak"));
    else fill(this.#verdict, html("bdi", {}, this.#host.nameOf(durak)), say("isDurak"));
  }

  /** @param {Scene<View>["last"]} last A move that has left no card on the table to mark. */
  #recall(last) {
    this.#caption.hidden = !last;
    if (!last) return;
    const card = cardOf(last.move);
    const move = card ? describeMove(last.move) : say(last.move === "take" ? "takes" : "passed");
    fill(this.#caption, html("bdi", {}, this.#host.nameOf(last.seat)), `: ${move}`);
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

  /**
   * @param {Picture} picture
   * @param {number | null} turned The seat whose cards lie face up in the middle.
   */
  #scenerySprites({ view, scene: { bottom }, marks }, turned) {
    const { layout } = this;
    const card = view.trump_card;
    const sizes = view.hand_sizes.map((size, seat) => (seat === turned ? 0 : size));
    const discards = layout.showsDiscards ? stackHeight(discardSize(view)) : 0;
    return [
      ...(card ? [{ key: card, card, spot: layout.turnedUp, marks: marks(card) }] : []),
      ...backs("pack", stackHeight(Math.max(0, view.pack_size - 1)), (i) => layout.packed(i)),
      ...backs("discard", discards, (i) => layout.discarded(i)),
      ...backs("far", sizes.length === 2 ? sizes[1 - bottom] : 0, (i, n) => layout.far(i, n)),
      ...backs("near", view.hand ? 0 : sizes[bottom], (i, n) => layout.near(i, n)),
    ];
  }

  /**
   * @param {Picture} picture
   * @returns {Sprite[]}
   */
  #tableSprites(picture) {
    const { view, scene } = picture;
    const [newest, held] = [newestCard(picture), view.hand_sizes[scene.bottom]];
    /** @param {string} card */
    const marks = (card) => [...picture.marks(card), ...(card === newest ? ["last"] : [])];
    return view.table.flatMap(([attack, cover], index) => {
      const [under, over] = this.layout.pair(index, view.table.length, held);
      const state = cover ? ["beaten"] : [];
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
    const { view, scene } = picture;
    const durak = view === scene.view ? durakOf(scene) : undefined;
    const mover = durak?.seat ?? scene.last?.seat ?? null;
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
        const played = mover !== null && (durak || onTable.includes(card));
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
    const { view, scene } = picture;
    if (view.pack_size >= before.pack_size) return;
    let delay = 0;
    view.hand_sizes.forEach((size, seat) => {
      if (seat === scene.bottom && view.hand) return;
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
  #seat(seat, { view, scene: { bottom } }) {
    if (seat === bottom) return this.layout.near(0, 1);
    const plate = this.#boxOf(seat);
    if (!plate || view.hand_sizes.length === 2) return this.layout.far(0, 1);
    return { x: plate.x + plate.width / 2, y: plate.y + plate.height / 2, scale: 0.3, angle: 0 };
  }
}
