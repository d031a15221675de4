/** Which game this is, how it ended, and the ways to take it elsewhere. */

import { html } from "../../lib/dom.js";
import { variantName } from "../../table/terms.js";
import { button } from "../../ui/button.js";
import { copyLink } from "../../ui/sharing.js";
import { say } from "./words.js";

/** @import { Study } from "./index.js" */

const ENDINGS = /** @type {const} */ (["resignation", "timeout", "abandonment", "agreement"]);

/** @param {Study} study */
export function describeResult({ record: { result }, players, module }) {
  if (!result) return { headline: say("unfinished"), detail: "" };
  const { scores, reason } = result;
  if (!scores) return { headline: say("aborted"), detail: "" };
  const lowest = Math.min(...scores);
  const winners = players.filter((_, seat) => scores[seat] > lowest);
  let headline = say("lost", { name: players[scores.indexOf(lowest)].name });
  if (winners.length === 0) headline = say("draw");
  if (winners.length === 1) headline = say("won", { name: winners[0].name });
  const common = ENDINGS.find((each) => each === reason);
  return { headline, detail: common ? say(common) : (module.describeEnding(reason) ?? "") };
}

/** @param {Study} study */
export function heading(study) {
  const { game, record } = study;
  const { headline, detail } = describeResult(study);
  const title = [game.title, variantName(game, record.variants)].filter(Boolean).join(" · ");
  return html(
    "header",
    { class: "review-heading" },
    html("h1", {}, title),
    html("p", {}, html("b", {}, headline), detail && ` · ${detail}`),
  );
}

/**
 * @param {Study} study
 * @returns {{element: HTMLElement, show: (ply: number) => void}}
 */
export function links({ game, file, scenes }) {
  const analysis =
    game.name === "shashki" && html("a", { class: "ui-button" }, say("openAnalysis"));
  const element = html(
    "div",
    { class: "review-links" },
    html("a", { class: "ui-button", href: file, download: true }, say("download")),
    button(say("copyLink"), () => copyLink(location.href)),
    analysis,
  );
  /** @param {number} ply */
  function show(ply) {
    if (!analysis) return;
    analysis.href = `/analysis?position=${encodeURIComponent(`${scenes[ply].position}`)}`;
  }
  return { element, show };
}
