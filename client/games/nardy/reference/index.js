/** Long nardy's reference. Diagrams are the small board, numbered along White's track. */

import { svg } from "../../../lib/dom.js";
import drawMini, { place } from "../mini.js";
import { OFF, opposite, POINTS, readMove, SEATS } from "../position.js";
import { manual, say } from "./words.js";

/** @import { Diagram, Reference } from "../../../features/reference/contract.js" */
/** @import { Step, View } from "../position.js" */

const [GOOD, BAD, PLAIN] = ["#1f7f4b", "#c22a1f", "#2f66ad"];
/** How far from the middle of the board arrows begin and end. */
const REACH = 41;
/** A stack of more checkers than this is too tight to count by eye. */
const COUNTABLE = 5;

/**
 * @param {string} d
 * @param {number[]} tip
 * @param {number[]} towards Where the line comes to its tip from.
 * @param {string} colour
 */
function arrow(d, [x, y], towards, colour) {
  const angle = (Math.atan2(y - towards[1], x - towards[0]) * 180) / Math.PI;
  const head = { d: "M1.5 0-3-2.2v4.4z", transform: `translate(${x} ${y}) rotate(${angle})` };
  /** @type {(paint: string, width: number) => SVGElement} */
  const coat = (paint, width) =>
    svg(
      "g",
      { stroke: paint, "stroke-linecap": "round", "stroke-linejoin": "round" },
      svg("path", {
        d,
        fill: "none",
        "stroke-width": width,
        "stroke-dasharray": colour === BAD && "1 3",
      }),
      svg("path", { ...head, fill: paint, "stroke-width": width - 1.2 }),
    );
  return svg("g", {}, coat("var(--cream)", 2.6), coat(colour, 1.7));
}

/** @type {(step: Step, colour: string) => SVGElement} */
function drawStep({ from, to }, colour) {
  const { x, row } = place(0, from);
  const start = [x, row * REACH];
  const end = to === OFF ? null : place(0, to);
  const tip = end ? [end.x, end.row * REACH] : [x, row * 17];
  // Along a row the arrow bows towards the middle, and between rows towards the near end.
  let bend = start;
  if (end?.row === row) bend = [(x + end.x) / 2, row * (REACH - 10 - Math.abs(x - end.x) / 2)];
  else if (end) bend = [Math.min(x, end.x) - 6, 0];
  return arrow(`M${start}Q${bend} ${tip}`, tip, bend, colour);
}

/** @param {View} view */
function drawCounts({ checkers }) {
  return SEATS.flatMap((seat) =>
    Object.entries(checkers[seat]).map(([point, count]) => {
      const { x, row } = place(seat, Number(point));
      const look = { fill: seat ? "var(--cream)" : "var(--ebony)", class: "lettering" };
      return count > COUNTABLE && svg("text", { x, y: row * 15.5, ...look }, count);
    }),
  );
}

/** @param {Diagram<View>} diagram */
function draw({ position, legal = [], forbidden = [], marks = [] }) {
  const numbers = POINTS.map((point) => {
    const { x, row } = place(0, point);
    const marked = marks.includes(`${point}`);
    const fill = marked ? "var(--ebony)" : "var(--wood-light)";
    const besideAMark = [point - 1, point + 1].some((next) => marks.includes(`${next}`));
    const spare = !marked && (point % 2 === 1 || besideAMark);
    return svg(
      "g",
      { transform: `translate(${x} ${row * 59})`, class: spare && "spare" },
      marked && svg("circle", { r: 4.6, fill: "var(--glow)" }),
      svg("text", { fill, class: "lettering" }, point),
    );
  });
  const atTheStart = position.dice.length === 0 && position.checkers[0][24] === 15;
  return svg(
    "svg",
    { viewBox: "-62 -64 124 128" },
    svg("rect", { x: -62, y: -64, width: 124, height: 128, fill: "var(--wood-dark)" }),
    svg("g", { "stroke-width": 0.6 }, ...drawMini(position).children),
    ...numbers,
    ...drawCounts(position),
    atTheStart && arrow("M42-8H-34a8 8 0 0 0 0 16H42", [42, 8], [0, 8], PLAIN),
    ...forbidden.flatMap(readMove).map((step) => drawStep(step, BAD)),
    ...legal.flatMap(readMove).map((step) => drawStep(step, GOOD)),
  );
}

/** @param {View} view */
function describe({ checkers, dice }) {
  const [white, black] = SEATS.map((seat) =>
    Object.entries(checkers[seat])
      .reverse()
      .map(([point, count]) => say("stack", { count, point: seat ? opposite(+point) : point }))
      .join(", "),
  );
  const roll = dice.length > 0 ? say("roll", { dice: dice.join("-") }) : "";
  return `${say("position", { white, black })} ${roll}`.trim();
}

/** @type {Reference<View>} */
export default { manual, draw, describe, nameMove: (move) => move.replaceAll("off", say("off")) };
