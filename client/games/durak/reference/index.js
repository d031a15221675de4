/** Durak's reference, with diagrams of the pack, the table and the reader's hand. */

import { svg } from "../../../lib/dom.js";
import { back, face } from "../art.js";
import { cardOf } from "../view.js";
import { cardName } from "../words.js";
import { manual, say } from "./words.js";

/** @import { Diagram, Reference } from "../../../features/reference/contract.js" */
/** @import { Position } from "./diagrams.js" */

const [WIDTH, HEIGHT] = [700, 500];
const PITCH = 110;
const TICK = "M-9 0l6 7 12-14";
const CROSS = "M-7-7l14 14M7-7-7 7";

/** @type {(x: number, y: number, angle: number, ...parts: (SVGElement | false)[]) => SVGElement} */
const laid = (x, y, angle, ...parts) =>
  svg("g", { transform: `translate(${x} ${y}) rotate(${angle}) translate(-50 -70)` }, ...parts);

/** @type {(d: string, fill: string) => SVGElement} */
const badge = (d, fill) =>
  svg(
    "g",
    { transform: "translate(50 -26)", stroke: "var(--cream)", "stroke-linecap": "round" },
    svg("circle", { r: 19, fill, "stroke-width": 2 }),
    svg("path", { d, fill: "none", "stroke-width": 4.5, "stroke-linejoin": "round" }),
  );

/** @param {Diagram<Position>} diagram */
function drawHand({ position, legal = [], forbidden = [], marks = [] }) {
  const [hand] = position.hands;
  const outline = { x: -3, y: -3, width: 106, height: 146, rx: 11 };
  return hand.map((card, index) => {
    const allowed = legal.map(cardOf).includes(card);
    const marked = marks.includes(card);
    return laid(
      WIDTH / 2 + (index - (hand.length - 1) / 2) * PITCH,
      allowed || marked ? 386 : 406,
      0,
      marked &&
        svg("rect", { ...outline, stroke: "var(--glow)", "stroke-width": 3, fill: "var(--glow)" }),
      face(card),
      allowed && badge(TICK, "#1f9254"),
      forbidden.map(cardOf).includes(card) && badge(CROSS, "#cf3327"),
    );
  });
}

/** @param {Diagram<Position>} diagram */
function draw(diagram) {
  const { pack, table } = diagram.position;
  const pairs = table.flatMap(([attack, cover], index) => {
    const x = 410 + (index - (table.length - 1) / 2) * 180;
    return [laid(x, 125, -4, face(attack)), cover && laid(x + 38, 142, 7, face(cover))];
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "small-cards" },
    svg("rect", { width: WIDTH, height: HEIGHT, fill: "var(--felt)" }),
    svg("rect", { y: 262, width: WIDTH, height: HEIGHT - 262, fill: "var(--felt-dark)" }),
    laid(128, 130, 90, face(pack[pack.length - 1])),
    laid(75, 130, 0, back()),
    ...pairs,
    ...drawHand(diagram),
  );
}

/** @param {Position} position */
function describe({ pack, table, hands }) {
  const pairs = table.map(([attack, cover]) =>
    cover ? say("beaten", { attack: cardName(attack), cover: cardName(cover) }) : cardName(attack),
  );
  return say("position", {
    trump: cardName(pack[pack.length - 1]),
    table: pairs.join("; ") || say("nothing"),
    hand: hands[0].map((card) => cardName(card)).join(", "),
  });
}

/** @type {Reference<Position>} */
export default { manual, draw, describe, nameMove: (move) => cardName(move.slice(-2)) };
