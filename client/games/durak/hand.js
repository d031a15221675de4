/** Picking a card from my hand: by a tap, by a drag towards the table, or from the keyboard. */

import { followDrag } from "../../lib/drag.js";

/** A drag must rise this share of a card's height to count, so that a slip plays nothing. */
const THROW_HEIGHT = 0.45;

/**
 * @param {HTMLElement} hand
 * @returns {HTMLElement[]}
 */
function cardsIn(hand) {
  return [...hand.querySelectorAll("button")];
}

/** @param {HTMLElement} element */
function isPlayable(element) {
  return element.matches('[data-marks~="playable"]');
}

/** @param {Event} event */
function cardUnder({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/**
 * @param {HTMLElement} hand
 * @param {(card: string, byFingertip?: boolean) => void} pick A tap of a finger hides what it hits,
 *   where a drag, a mouse and the keyboard all show which card they have.
 */
export function listenToHand(hand, pick) {
  let pointer = "";
  hand.addEventListener("click", (event) => {
    const card = cardUnder(event)?.dataset.card;
    if (card) pick(card, event.detail > 0 && pointer === "touch");
  });
  hand.addEventListener("pointerdown", (event) => {
    pointer = event.pointerType;
    const element = cardUnder(event);
    if (element && isPlayable(element)) drag(event, element, pick);
  });
  hand.addEventListener("keydown", (event) => {
    const cards = cardsIn(hand);
    const here = cards.findIndex((card) => card.matches(":focus"));
    const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (there === undefined) return;
    event.preventDefault();
    cards.at(there % cards.length)?.focus();
  });
}

/**
 * @param {PointerEvent} down
 * @param {HTMLElement} element
 * @param {(card: string) => void} pick
 */
function drag(down, element, pick) {
  const letGo = () => element.classList.remove("dragged");
  followDrag(down, {
    start: () => element.classList.add("dragged"),
    move: (dx, dy) => {
      element.style.setProperty("--dx", `${dx}px`);
      element.style.setProperty("--dy", `${dy}px`);
    },
    drop: ({ clientY }) => {
      const thrown = down.clientY - clientY > element.offsetHeight * THROW_HEIGHT;
      if (thrown) pick(element.dataset.card ?? "");
      letGo();
    },
    cancel: letGo,
  });
}

/**
 * Redraw the hand without losing a keyboard's place in it. Tab then visits the cards that can be
 * played; the arrows visit them all. An empty hand holds the focus itself.
 * @param {HTMLElement} hand
 * @param {() => void} redraw
 */
export function redrawHand(hand, redraw) {
  const focused = cardsIn(hand).findIndex((card) => card.contains(document.activeElement));
  redraw();
  const cards = cardsIn(hand);
  const stops = cards.some(isPlayable) ? cards.filter(isPlayable) : cards.slice(0, 1);
  for (const card of cards) {
    card.tabIndex = stops.includes(card) ? 0 : -1;
    card.setAttribute("aria-disabled", String(!isPlayable(card)));
    if (card.matches('[data-marks~="ahead"]')) card.setAttribute("aria-pressed", "true");
    else card.removeAttribute("aria-pressed");
  }
  if (focused >= 0 && !hand.contains(document.activeElement)) {
    (cards[focused] ?? cards.at(-1) ?? hand).focus({ preventScroll: true });
  }
}
