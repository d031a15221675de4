/** What a name plate says of a Durak seat: its part in the round, and the fan of cards it holds. */

import { html, svg } from "../../lib/dom.js";
import { smallBack } from "./art.js";
import { defenderOf } from "./view.js";
import { say } from "./words.js";

/** @import { Scene } from "../contract.js" */
/** @import { View } from "./view.js" */

/** A longer hand is drawn as this many, and its number tells the rest. */
const MOST_IN_A_FAN = 12;

/** A sword, a shield, an arrow into a hand, a dash, a tick and a dunce's cap, each 16 across. */
const EMBLEMS = {
  attacks: "M15 1V4L8 11 9.5 12.5 8.3 13.7 6 11.5 2.5 15 1 13.5 4.5 10 2.3 7.7 3.5 6.5 5 8 12 1Z",
  defends: "M8 1 14 3V8Q14 13 8 15Q2 13 2 8V3Z",
  takes: "M6.5 1H9.5V6H13L8 11.5 3 6H6.5ZM1 10H3V13H13V10H15V15H1Z",
  passed: "M2 6.5H14V9.5H2Z",
  out: "M1 9 3 7 6 10 13 3 15 5 6 14Z",
  durak: "M8 0a1.8 1.8 0 1 0 .1 0ZM8 2.5 12.5 12H3.5ZM2 13H14V15.5H2Z",
};

/**
 * The loser who is left holding cards, with those cards if they have been shown. Of a team it is the
 * one with most. A game that several gave up has no one durak.
 * @param {Scene<View>} scene
 * @returns {{seat: number, view?: View} | undefined}
 */
export function durakOf({ view, turn, losers }) {
  if (turn !== null) return undefined;
  const holding = [...view.hand_sizes.keys()].filter((seat) => view.hand_sizes[seat] > 0);
  const oneSide =
    holding.length > 0 && holding.every((seat) => arePartners(view, seat, holding[0]));
  const playedOut = view.table.length === 0 && view.pack_size === 0 && oneSide;
  const candidates = losers ?? (playedOut ? holding.map((seat) => ({ seat })) : []);
  const left = candidates.filter(({ seat }) => holding.includes(seat));
  left.sort((a, b) => view.hand_sizes[b.seat] - view.hand_sizes[a.seat]);
  return left.every(({ seat }) => arePartners(view, seat, left[0].seat)) ? left[0] : undefined;
}

/** @type {(view: View, one: number, other: number) => boolean} Everyone is their own partner. */
const arePartners = ({ teams }, one, other) => (teams ? (one - other) % 2 === 0 : one === other);

/** @param {Scene<View>} scene Empty unless a game of teams has a durak. */
export function losingTeam(scene) {
  const { view } = scene;
  const durak = view.teams ? durakOf(scene) : undefined;
  return durak ? [...view.hand_sizes.keys()].filter((it) => arePartners(view, it, durak.seat)) : [];
}

/**
 * @param {Scene<View>} scene
 * @param {number} seat
 * @returns {keyof typeof EMBLEMS | null}
 */
export function roleOf(scene, seat) {
  const { view, turn } = scene;
  if (durakOf(scene)?.seat === seat || losingTeam(scene).includes(seat)) return "durak";
  if (view.hand_sizes[seat] === 0 && view.pack_size === 0) return "out";
  if (turn === null) return null;
  if (seat === defenderOf(view)) return view.taking ? "takes" : "defends";
  if (view.passed?.includes(seat)) return "passed";
  return seat === view.attacker ? "attacks" : null;
}

/** @param {number} count */
function fan(count) {
  const drawn = Math.min(count, MOST_IN_A_FAN);
  const step = Math.min(13, 76 / drawn);
  const cards = Array.from({ length: drawn }, (_, index) => {
    const transform = `rotate(${(index - (drawn - 1) / 2) * step} 0 27)`;
    return svg("g", { transform }, smallBack());
  });
  return html(
    "span",
    { class: "durak-fan", role: "img", "aria-label": say("cards", { count }) },
    svg("svg", { viewBox: "-23 -1 46 30" }, ...cards),
    html("b", {}, count),
  );
}

/**
 * @param {Scene<View>} scene
 * @param {number} seat
 * @param {keyof typeof EMBLEMS} role
 */
function badge({ last }, seat, role) {
  const justSaid = last?.seat === seat && (role === "takes" || role === "passed");
  return html(
    "span",
    { class: justSaid ? "durak-role last" : "durak-role", "data-role": role },
    svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: EMBLEMS[role] })),
    html("span", {}, say(role)),
  );
}

/**
 * @param {Scene<View>} scene
 * @param {number} seat
 */
function teamMark({ view, bottom, you }, seat) {
  const ours = arePartners(view, seat, bottom);
  const label = you === null ? say("team", { number: 1 + (seat % 2) }) : say(ours ? "us" : "them");
  return html("span", { class: "durak-team", "data-ours": ours, role: "img", "aria-label": label });
}

/** @type {import("../contract.js").GameModule<View>["seatDetail"]} */
export function seatDetail(view, seat, scene) {
  const role = roleOf(scene, seat);
  return html(
    "span",
    { class: "durak-seat" },
    view.teams && teamMark(scene, seat),
    role && badge(scene, seat, role),
    role !== "out" && fan(view.hand_sizes[seat]),
  );
}
