/** Long nardy, as the pages see it. */

import { html, svg } from "../../lib/dom.js";
import { NardyBoard } from "./board.js";
import { checkerFace } from "./checkers.js";
import { callIn, journeys, OFF, opposite, pips, readMove, sidesOf } from "./position.js";
import { say } from "./words.js";

/** @import { GameModule } from "../contract.js" */
/** @import { View } from "./position.js" */

/** Long enough to watch the other side's turn and then read my own roll. */
const FORCED_PAUSE_MS = 2200;
const ENDINGS = /** @type {const} */ (["mars", "borne_off", "dropped", "last_roll"]);

/** @param {string} move @param {(point: number) => number} number */
function describe(move, number) {
  const call = callIn(move);
  if (call) return say(`${call}Call`);
  const described = journeys(readMove(move)).map(({ from, to }) =>
    say(to === OFF ? "borneOffFrom" : "fromTo", { from: number(from), to: number(to) }),
  );
  const counted = [...new Set(described)].map((journey) => {
    const times = described.filter((each) => each === journey).length;
    return times > 1 ? `${journey} ×${times}` : journey;
  });
  return counted.join(", ") || say("passed");
}

/** @type {GameModule<View>} */
export default {
  createBoard: (host) => new NardyBoard(host),

  seatDetail(view, seat) {
    const count = pips(sidesOf(view)[seat]);
    const look = { class: `nardy-seat-${seat}`, viewBox: "-50 -50 100 102", role: "img" };
    return html(
      "span",
      { class: "nardy-detail", title: say("pipsExplained") },
      svg("svg", { ...look, "aria-label": say(seat ? "black" : "white") }, ...checkerFace(seat)),
      html("b", {}, count),
      say("pips", { count }),
      view.cube?.owner === seat &&
        html("b", { class: "nardy-owned", title: say("ownsCube") }, `×${view.cube.value}`),
    );
  },

  describeMove: (move) => describe(move, (point) => point),
  describeFromAcross: (move) => describe(move, opposite),

  describeEnding({ reason, scores }, variants) {
    const ending = ENDINGS.find((known) => known === reason);
    const count = Math.max(...(scores ?? []));
    if (!ending) return null;
    if (!variants.includes("cube")) return say(ending);
    return `${say(ending === "mars" ? "doubledMars" : ending)} ${say("worth", { count })}`;
  },

  prompt({ legal, view }) {
    if (legal[0] === "roll") return say("rollOrDouble");
    if (legal[0] === "take") return say("takeOrDrop");
    return say(legal[0] === "pass" ? "noMove" : "toPlay", { roll: view.dice.join("–") });
  },

  sounds({ last, turn, view }) {
    const moved = turn === null || (last && last.move !== "pass" && last.move !== "roll");
    /** @type {("knock" | "dice")[]} */
    const rolled = turn !== null && view.dice.length > 0 ? ["dice"] : [];
    return moved ? ["knock", ...rolled] : rolled;
  },

  opening: { checkers: [{ 24: 15 }, { 24: 15 }], turn: 0, dice: [] },
  formality: "roll",
  forcedPause: (move) => (move === "pass" ? null : FORCED_PAUSE_MS),
  confirmsMoves: true,
  listsMoves: false,
  rollIn: ({ dice }) => (dice.length > 0 ? [dice[0], dice[1]] : undefined),
};
