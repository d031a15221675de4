/** Cards on screen. Each keeps its element while it stays in one pile, and flies between piles. */

import { html, svg } from "../../lib/dom.js";
import { animate, stillness } from "../../lib/motion.js";
import { back, face } from "./art.js";

/** @import { Spot } from "./layout.js" */

/**
 * @typedef {object} Sprite
 * @property {string} key Names it within its pile.
 * @property {string | null} card Null when face down.
 * @property {Spot} spot
 * @property {string} [label]
 * @property {boolean} [small] Too small for the usual index to be read.
 * @property {string[]} [marks] Ways to pick the card out, each styled as `[data-marks~="…"]`.
 */

/**
 * @typedef {object} Journeys
 * @property {(card: string | null) => string | null} from The transform that a newcomer flies from.
 * @property {(card: string | null) => Spot | null} to Where a card that leaves flies to.
 */

const FLIGHT_MS = 380;

/** @param {Spot} spot */
export function transformOf({ x, y, scale, angle }) {
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
}

/**
 * Where a card is this instant, be it in flight, raised or under a finger.
 * @param {HTMLElement} element
 */
function presentTransform(element) {
  const { translate, transform } = getComputedStyle(element);
  if (translate === "none") return transform;
  return `translate(${translate.replace(" ", ", ")}) ${transform}`;
}

/**
 * @param {"button" | "span"} tag
 * @param {string | null} card
 */
function cardElement(tag, card) {
  const art = svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true" },
    card ? face(card) : back(),
  );
  return html(tag, { class: "durak-card", "data-card": card }, art);
}

/**
 * Send a card across the table and let it vanish on arrival.
 * @param {HTMLElement} sky
 * @param {string | null} card
 * @param {string} from A transform.
 * @param {Spot} to
 * @param {number} [delay]
 */
export async function fly(sky, card, from, to, delay = 0) {
  if (stillness()) return;
  const element = sky.appendChild(cardElement("span", card));
  const path = [
    { transform: from },
    { opacity: 1, offset: 0.85 },
    { transform: transformOf(to), opacity: 0 },
  ];
  await animate(element, path, FLIGHT_MS * 1.3, { delay, fill: "both" });
  element.remove();
}

export class Pile {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #tag;
  #sky;

  /**
   * @param {HTMLElement} element
   * @param {"button" | "span"} tag
   * @param {HTMLElement} sky Holds the cards that have left and are still in the air.
   */
  constructor(element, tag, sky) {
    this.element = element;
    this.#tag = tag;
    this.#sky = sky;
  }

  /** @returns {[card: string, transform: string][]} Where its face-up cards are this instant. */
  whereabouts() {
    return [...this.#elements.values()].flatMap((element) =>
      element.dataset.card ? [[element.dataset.card, presentTransform(element)]] : [],
    );
  }

  /**
   * @param {Sprite[]} sprites From the bottom of the pile up.
   * @param {Journeys} journeys
   */
  show(sprites, journeys) {
    for (const [key, element] of this.#elements) {
      if (sprites.some((sprite) => sprite.key === key)) continue;
      const card = element.dataset.card ?? null;
      const to = journeys.to(card);
      if (to) fly(this.#sky, card, presentTransform(element), to);
      element.remove();
      this.#elements.delete(key);
    }
    sprites.forEach((sprite, index) => {
      const known = this.#elements.get(sprite.key);
      const element = known ?? cardElement(this.#tag, sprite.card);
      this.#elements.set(sprite.key, element);
      this.#dress(element, sprite);
      // Moving an element that is already in order would cost it the focus.
      const occupant = this.element.children[index] ?? null;
      if (occupant !== element) this.element.insertBefore(element, occupant);
      const from = !known && journeys.from(sprite.card);
      if (from) animate(element, [{ transform: from, offset: 0 }], FLIGHT_MS);
    });
  }

  /**
   * @param {HTMLElement} element
   * @param {Sprite} sprite
   */
  #dress(element, { spot, label, small = false, marks = [] }) {
    element.classList.toggle("small-cards", small);
    element.style.transform = transformOf(spot);
    element.dataset.marks = marks.join(" ");
    if (!label) return;
    if (this.#tag === "span") Object.assign(element, { role: "img", ariaLabel: label });
    else if (element.lastChild?.textContent !== label) {
      // Text, since a button's `aria-label` must repeat what is printed on it, as in "Q Q".
      element.querySelector(".ui-unseen")?.remove();
      element.append(html("span", { class: "ui-unseen" }, label));
    }
  }
}
