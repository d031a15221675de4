/** The picture of the box, fitted to its space. It draws what it is told and decides nothing. */

import { fill, html, svg } from "../../lib/dom.js";
import { Checkers } from "./checkers.js";
import { Dice } from "./dice.js";
import { Geometry } from "./geometry.js";
import { SEATS } from "./position.js";
import { drawWoodwork } from "./woodwork.js";

/** @import { Spot } from "./geometry.js" */
/** @import { Points } from "./points.js" */

/** The screen decides whether the box stands on end. Its own space changes with what is beside it. */
const TALL_SCREEN = matchMedia("(max-aspect-ratio: 5/9)");

export class Box {
  geometry = new Geometry(0, 0, 0, false);
  checkers = new Checkers();
  dice = SEATS.map((seat) => new Dice(seat));
  /** A layer between the checkers and the dice, in the units of `geometry`. */
  over = svg("g");
  #woodwork = svg("svg", { "aria-hidden": "true" });
  // Apart from the woodwork, so that a moving checker does not repaint all the inlay.
  #pieces = svg(
    "svg",
    { class: "nardy-pieces", "aria-hidden": "true" },
    this.checkers.element,
    this.over,
    ...this.dice.map((dice) => dice.element),
  );
  #points;
  #case;
  #fitted = "";

  /** @param {Points} points */
  constructor(points) {
    this.#points = points;
    this.#case = html("div", { class: "nardy-case" }, this.#woodwork, this.#pieces, points.element);
    this.element = html("div", { class: "nardy-space" }, this.#case);
  }

  /**
   * @param {{bottom: number, you: number | null, subject?: number}} scene
   * @returns {boolean} Whether the geometry has changed, so that all on it must be placed again.
   */
  fit({ bottom, you, subject = you ?? bottom }) {
    const player = you ?? bottom;
    // Until it is on screen any size will do: it is fitted again when it gets its own.
    const [width, height] = [this.element.clientWidth || 400, this.element.clientHeight || 400];
    const tall = TALL_SCREEN.matches;
    const textPx = Number.parseFloat(getComputedStyle(this.element).fontSize) || 16;
    const wanted = `${width} ${height} ${textPx} ${tall} ${bottom} ${player} ${subject}`;
    if (this.#fitted === wanted) return false;
    this.#fitted = wanted;
    this.geometry = new Geometry(width, height, bottom, tall, textPx);
    const { box, scale, text } = this.geometry;
    this.#case.style.setProperty("--lettering", `${text}px`);
    this.#case.style.width = `${box.width * scale}px`;
    this.#case.style.height = `${box.height * scale}px`;
    this.#case.style.borderRadius = `${26 * scale}px`;
    this.#case.classList.toggle("tall", tall);
    for (const layer of [this.#woodwork, this.#pieces]) {
      layer.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
    }
    fill(this.#woodwork, drawWoodwork(this.geometry, player, subject));
    this.#points.lay(this.geometry, player);
    return true;
  }

  /** @param {boolean} begun The word in my tray gives way to the first checker. */
  showBearingOff(begun) {
    this.#case.classList.toggle("bearing-off", begun);
  }

  /** @param {PointerEvent} event @returns {Spot} */
  spotUnder({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#pieces.getScreenCTM()?.inverse());
  }
}
