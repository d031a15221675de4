/** What the check means, in a sentence; and behind a link, its findings and figures. */

import { h } from "../../lib/render.js";
import { downloadLink } from "../../ui/download-link.js";
import { seatName } from "../table/players.js";
import { say } from "./words.js";

/** @import { Finding } from "./check.js" */
/** @import { FairState } from "./contract.js" */
/** @import { Standing } from "./index.js" */

const OUTLINE =
  "M12 3c2.5 1.7 5 2.4 7.5 2.5V12c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V5.5C7 5.4 9.5 4.7 12 3Z";
const MARKS = {
  pending: "",
  checking: "",
  unchecked: "M9 12h6",
  partial: "M9 12h6",
  passed: "M8.5 12l2.5 2.5 4.5-5",
  failed: "M12 7.5v5M12 16v.1",
};

const MEANINGS = /** @type {const} */ ({
  pending: "pendingMeans",
  checking: "checking",
  unchecked: "noRecord",
  partial: "partialMeans",
  passed: "passedMeans",
  failed: "keepEvidence",
});

/** @param {Standing["grade"]} grade */
export function shield(grade) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return h("svg.ui-icon", attributes, h("path", { d: OUTLINE + MARKS[grade] }));
}

/**
 * @param {Standing} standing
 * @param {FairState} state
 * @param {{subject: string, commitment: string, record: string}} about The commitment is as this
 *   browser remembers it, and `record` is the address of the game's record.
 */
export function explain(standing, state, { subject, commitment, record }) {
  const findings =
    "findings" in standing && standing.findings.map((each) => finding(each, standing.what));
  const failed = standing.grade === "failed";
  return h(
    "div.fair-details",
    h("p.fair-meaning", say(MEANINGS[standing.grade], { subject })),
    h(
      "details",
      { open: failed },
      h("summary", say("figures")),
      h(
        "div.fair-details",
        findings ? h("ul", findings) : h("p", say("how")),
        !failed && h("p.ui-hint", `${say("proves")} ${say("doesNotProve")}`),
        figures(state, commitment),
        state.status === "over" && downloadLink(say("download"), record),
      ),
    ),
  );
}

/**
 * @param {Finding} finding
 * @param {string} what
 */
function finding({ grade, word }, what) {
  return h("li", { "data-grade": grade }, shield(grade), say(word, { what }));
}

/**
 * @param {FairState} state
 * @param {string} commitment
 */
function figures({ game, code, number, seats, fair }, commitment) {
  const command = `dvorik verify ${game}-${code}-${number}.json --commitment ${commitment}`;
  const rows = [
    [say("commitment"), commitment],
    ...seats.map((seat, i) => [say("entropyOf", { name: seatName(seat, seats) }), fair.entropy[i]]),
    [say("secret"), fair.secret],
    [say("command"), fair.secret && command],
  ];
  const given = rows.filter(([, value]) => value);
  return h(
    "dl",
    given.map(([term, value]) => [h("dt", term), h("dd", h("code", value))]),
  );
}
