/** What is drawn over the checkers: the last move, what may move, and where it may go. */

import { svg } from "../../lib/dom.js";
import { COUNTED_FROM } from "./checkers.js";
import { RADIUS } from "./geometry.js";
import { after, journeys, OFF, POINTS, readMove, SEATS } from "./position.js";

/** @import { Annotation } from "../contract.js" */
/** @import { Geometry, Spot } from "./geometry.js" */
/** @import { Sides, Step } from "./position.js" */

/**
 * @typedef {object} Choice What the mover may do now.
 * @property {Map<number, number>} taps Where a tap on each point would send its checker.
 * @property {number[]} dice Those that may be played, the leading one first.
 * @property {number | null} selected The point from which a checker is being dragged.
 * @property {number[]} targets Of the selected checker.
 */

/** @param {string} kind @param {Spot} spot @param {number} r */
function ring(kind, { x, y }, r) {
  return svg("circle", { class: kind, cx: x, cy: y, r });
}

/**
 * An arrow for each checker that moved, from a ring where it stood.
 * @param {Geometry} geometry @param {number} seat @param {number[]} side @param {Step[]} steps
 */
export function markMove(geometry, seat, side, steps) {
  const arrows = journeys(steps).flatMap(({ from, to }) => {
    const left = geometry.top(seat, from, side[from] + 1);
    return [ring("vacated", left, RADIUS - 12), drawArrow(left, geometry.top(seat, to, side[to]))];
  });
  return svg("g", { class: "nardy-last" }, ...edged(arrows));
}

/** @param {SVGElement[]} lines Over a dark copy, they show on any wood and any checker. */
function edged(lines) {
  return [svg("g", { class: "edging" }, ...lines.map((line) => line.cloneNode(true))), ...lines];
}

/**
 * A coach's arrows, one for each step, and frames round the points spoken of.
 * @param {Geometry} geometry @param {number} seat Whose numbers they are in. @param {Sides} sides
 * @param {Annotation} annotation
 */
export function markAnnotation(geometry, seat, sides, { moves = [], marks = [] }) {
  const frames = marks
    .map((mark) => (mark === "off" ? OFF : Number(mark)))
    .filter((point) => point in sides[seat])
    .map((point) => svg("rect", { class: "nardy-marked", ...geometry.area(seat, point), rx: 14 }));
  const advice = moves.map(({ move, tone }, rank) => {
    const steps = readMove(move);
    const arrows = steps.map(({ from, to }, index) => {
      const side = after(sides, seat, steps.slice(0, index))[seat];
      const ends = /** @type {const} */ ([
        geometry.top(seat, from, Math.max(side[from], 1)),
        geometry.top(seat, to, side[to] + 1),
      ]);
      // Each move bows further out, so that a step which two of them share shows twice.
      return drawArrow(...ends, 60 * rank);
    });
    return svg("g", { class: "nardy-advice", "data-tone": tone }, ...edged(arrows));
  });
  return [...frames, ...advice];
}

/**
 * The stacks' counts once more, to lie above the arrows that start from or cross them.
 * @param {Geometry} geometry @param {Sides} sides
 */
export function repeatCounts(geometry, sides) {
  return SEATS.flatMap((seat) =>
    POINTS.filter((point) => sides[seat][point] >= COUNTED_FROM).map((point) => {
      const count = sides[seat][point];
      const spot = geometry.top(seat, point, count);
      const figure = svg("text", { class: "nardy-count", ...spot }, count);
      return svg("g", { class: `nardy-seat-${seat}` }, ring("nardy-top", spot, RADIUS - 1), figure);
    }),
  );
}

/**
 * An arrow from one spot to the edge of a checker on another, bowed towards the middle of the box.
 * @param {Spot} from @param {Spot} to @param {number} [wider]
 */
function drawArrow(from, to, wider = 0) {
  const bend = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const span = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const normal = { x: (to.y - from.y) / span, y: (from.x - to.x) / span };
  const bow = -Math.sign(normal.x * bend.x + normal.y * bend.y) * (70 + wider + span / 8);
  bend.x += normal.x * bow;
  bend.y += normal.y * bow;
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const [x, y] = [to.x - Math.cos(angle) * (RADIUS + 12), to.y - Math.sin(angle) * (RADIUS + 12)];
  const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  return svg(
    "g",
    { class: "nardy-arrow" },
    svg("path", { class: "shaft", d: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${x} ${y}` }),
    svg("path", { d: "M16 0-12 14V-14z", transform }),
    ring("", from, 10),
  );
}

/** @param {Geometry} geometry @param {number} seat @param {number[]} side @param {Choice} choice */
export function markChoice(geometry, seat, side, { taps, selected, targets }) {
  /** @param {string} kind @param {number} point */
  const halo = (kind, point) => ring(kind, geometry.top(seat, point, side[point]), RADIUS + 1);
  if (selected === null)
    return [...taps.keys()].flatMap((point) => [
      halo("nardy-halo backing", point),
      halo("nardy-halo", point),
    ]);
  const landings = targets.map((point) => {
    if (point === OFF)
      return svg("rect", { class: "nardy-landing", ...geometry.tray(seat), rx: 9 });
    const spot = geometry.top(seat, point, side[point] + 1);
    const distance = svg("text", { class: "nardy-distance", ...spot }, selected - point);
    return svg("g", {}, ring("nardy-landing", spot, RADIUS - 8), distance);
  });
  return [halo("nardy-halo backing", selected), halo("nardy-halo selected", selected), ...landings];
}
