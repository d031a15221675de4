/** The empty box: frame, veneer, inlay, trays, and the way round for the player. */

import { svg } from "../../lib/dom.js";
import { BAR, HALF, LANE, LENGTH, PITCH, TRAY } from "./geometry.js";
import { POINTS, SEATS } from "./position.js";
import { say } from "./words.js";

/** @import { Geometry, Spot } from "./geometry.js" */

const HALVES = [-1, 1];
const MIDDLE_OF_HALF = (BAR + HALF) / 2;
const MIDDLE_OF_TRAY = 7.7 * TRAY.slot;
const TRACK = LANE - 18;
/** The largest lettering that fits. Beyond it a word is left out, and numbers are thinned. */
const ROOM_FOR = { home: 30, trayWords: 62, numbersAbreast: 76, numbersStacked: 100 };

/**
 * @param {Geometry} geometry
 * @param {number} player The seat whose way round is marked.
 * @param {number} subject The seat whose numbers the points bear.
 */
export function drawWoodwork(geometry, player, subject) {
  const { reach, breadth } = geometry;
  const lyingWide = svg(
    "g",
    { transform: geometry.tall && "rotate(90)" },
    plank("nardy-frame", 0, LENGTH, breadth, 26),
    plank("nardy-stringing", 0, LENGTH - 12, breadth - 12, 21),
    ...HALVES.flatMap((half) => drawField(half * MIDDLE_OF_HALF, reach)),
    ...POINTS.map((point) => drawPoint(geometry, point)),
    ...HALVES.map((half) => plank("nardy-well", half * MIDDLE_OF_HALF, HALF, 2 * reach, 6)),
    ...SEATS.map((seat) => drawHomeBand(geometry, seat)),
    ...HALVES.map((half) => drawRosette(half * TRAY.along, 0)),
    ...drawHinges(breadth),
    svg(
      "g",
      { transform: `scale(${geometry.sign(player)})` },
      drawRosette(-TRAY.along, reach - MIDDLE_OF_TRAY),
      ...drawTrack(geometry.text > ROOM_FOR.home ? 0 : 62),
    ),
  );
  const trays = SEATS.map((seat) =>
    svg("rect", { class: "nardy-tray", ...geometry.tray(seat), rx: 9 }),
  );
  return svg("g", {}, lyingWide, ...trays, ...drawLettering(geometry, player, subject));
}

/**
 * A rectangle centred on the middle line.
 * @param {string} kind @param {number} along @param {number} width @param {number} height
 * @param {number} rx
 */
function plank(kind, along, width, height, rx) {
  return svg("rect", { class: kind, x: along - width / 2, y: -height / 2, width, height, rx });
}

/** @param {number} along @param {number} reach */
function drawField(along, reach) {
  const grain = Array.from({ length: 34 }, (_, line) => {
    const y = (line / 17 - 0.97) * (reach - 14) + 6 * Math.sin(line * 5);
    const sway = 9 * Math.sin(line * 0.9 + along);
    return `M${along - HALF / 2} ${y}q${HALF / 4} ${sway} ${HALF / 2} 0t${HALF / 2} 0`;
  });
  return [
    plank("nardy-field", along, HALF, 2 * reach, 6),
    plank("nardy-stain", along, HALF, 2 * reach, 6),
    svg("path", { class: "nardy-grain", d: grain.join("") }),
  ];
}

/** @param {number} along @param {number} across */
function drawRosette(along, across) {
  const rays = Array.from({ length: 8 }, (_, ray) =>
    svg(
      "g",
      { transform: `rotate(${ray * 45})` },
      svg("path", { class: "nardy-cherry", d: "M0 0 14-32 0-56z" }),
      svg("path", { class: "nardy-maple", d: "M0 0-14-32 0-56z" }),
    ),
  );
  return svg("g", { transform: `translate(${along} ${across}) scale(0.58)` }, ...rays);
}

/**
 * A spearhead of two veneers, with a lozenge let into its foot.
 * @param {Geometry} geometry @param {number} point
 */
function drawPoint(geometry, point) {
  const { along, row } = geometry.place(geometry.bottom, point);
  const length = geometry.reach - LANE - 6;
  /** @param {number} side */
  const half = (side) =>
    `M0 0H${side * 45}V34C${side * 45} 78 ${side * 22} 84 ${side * 19} 118L0 ${length}z`;
  return svg(
    "g",
    {
      class: point % 2 ? "nardy-spear dark" : "nardy-spear",
      transform: `translate(${along} ${row * geometry.reach}) scale(1 ${-row})`,
    },
    svg("path", { d: half(-1) }),
    svg("path", { d: half(1) }),
    svg("path", { d: "M0 26 13 48 0 70-13 48z" }),
  );
}

/** @param {Geometry} geometry @param {number} seat */
function drawHomeBand(geometry, seat) {
  return svg("rect", {
    class: `nardy-home nardy-seat-${seat}`,
    transform: `scale(${geometry.sign(seat)})`,
    x: BAR / 2 + 4,
    y: geometry.reach + 5,
    width: HALF - 8,
    height: geometry.rim - 14,
    rx: 8,
  });
}

/** @param {number} breadth */
function drawHinges(breadth) {
  const hinges = HALVES.map((half) =>
    svg(
      "g",
      { class: "nardy-hinge", transform: `translate(0 ${half * breadth * 0.29})` },
      plank("", 0, 28, 84, 5),
      svg("path", { d: "M0-42v84M-8-26v1M8-26v1M-8 26v1M8 26v1" }),
    ),
  );
  return [svg("path", { class: "nardy-fold", d: `M0 ${-breadth / 2}v${breadth}` }), ...hinges];
}

/**
 * A line from the head round to the tray.
 * @param {number} gap To either side of the word "home".
 */
function drawTrack(gap) {
  const end = HALF + BAR / 2 - PITCH / 2;
  const bend = -end + TRACK - 20;
  /** @param {number} x @param {number} y @param {number} way */
  const arrow = (x, y, way) => `M${x - way * 15} ${y - 12}L${x} ${y}l${-way * 15} 12`;
  const arrows = [
    ...[470, 160, -160, -470].map((x) => arrow(x, -TRACK, -1)),
    ...[-470, -160, 160, end + 24].map((x) => arrow(x, TRACK, 1)),
  ];
  const way = `M${end} ${-TRACK}H${bend}a${TRACK} ${TRACK} 0 0 0 0 ${2 * TRACK}H${MIDDLE_OF_HALF - gap}m${2 * gap} 0H${end + 22}`;
  return [
    svg("path", { class: "nardy-track", d: way }),
    svg("path", { class: "nardy-track arrows", d: arrows.join("") }),
    svg("circle", { class: "nardy-walnut", cx: end, cy: -TRACK, r: 8 }),
  ];
}

/** @param {Geometry} geometry @param {number} player @param {number} subject */
function drawLettering(geometry, player, subject) {
  const { reach, rim, tall, text: size } = geometry;
  /** @param {string} kind @param {Spot} at @param {string | number} text */
  const letter = (kind, { x, y }, text, turned = false) =>
    svg(
      "text",
      { class: kind, transform: `translate(${x} ${y}) rotate(${turned ? 90 : 0})` },
      text,
    );
  const crowded = size > (tall ? ROOM_FOR.numbersStacked : ROOM_FOR.numbersAbreast);
  const numbers = POINTS.filter((point) => !crowded || point % 2 === 0).map((point) => {
    const { along, row } = geometry.place(subject, point);
    const owner = point <= 6 ? subject : point > 12 && point <= 18 ? 1 - subject : null;
    const kind = owner === null ? "nardy-number" : `nardy-number nardy-seat-${owner}`;
    return letter(kind, geometry.spot(along, row * (reach + rim / 2 - 2)), point);
  });
  const sign = geometry.sign(player);
  const [along, across] = [sign * TRAY.along, sign * (reach - MIDDLE_OF_TRAY)];
  const trayWords = [
    letter("nardy-word", geometry.spot(along, -across), say("start"), !tall),
    letter("nardy-word finish", geometry.spot(along, across), say("finish"), !tall),
  ];
  const home = geometry.spot(sign * MIDDLE_OF_HALF, sign * TRACK);
  return [
    ...numbers,
    ...(size > ROOM_FOR.trayWords ? [] : trayWords),
    ...(size > ROOM_FOR.home ? [] : [letter("nardy-word inlaid", home, say("home"), tall)]),
  ];
}
