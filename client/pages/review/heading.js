/** Which game this is, how it ended, and the ways to take it elsewhere. */

import { outcomeFor } from "../../features/table/result.js";
import { variantName } from "../../features/table/terms.js";
import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { button } from "../../ui/controls.js";
import { downloadLink } from "../../ui/download-link.js";
import { copyLink } from "../../ui/sharing.js";
import { say } from "./words.js";

/** @import { Study } from "./index.js" */

const ENDINGS = /** @type {const} */ ([
  "resignation",
  "timeout",
  "abandonment",
  "agreement",
  "too_long",
]);
/** @type {Record<string, "resigned" | "flagged">} */
const FORFEITS = { resignation: "resigned", timeout: "flagged" };
const names = new Intl.ListFormat(language);

/** @param {Study} study */
export function describeResult({ record: { result, variants }, players, module }) {
  if (!result) return { headline: say("unfinished"), detail: "" };
  if (!result.scores) return { headline: say("aborted"), detail: "" };
  const [won, lost, drew] = ["won", "lost", "drawn"].map((outcome) =>
    players.filter((_, seat) => outcomeFor(result, seat) === outcome).map(({ name }) => name),
  );
  let headline = say("lost", { name: names.format(lost) });
  if (won.length === 1) headline = say("won", { name: won[0] });
  if (drew.length > 0) headline = say("drew", { name: names.format(drew) });
  if (drew.length === players.length) headline = say("draw");

  const forfeits = (result.forfeits ?? []).map(({ seat, reason }) =>
    say(FORFEITS[reason] ?? "left", { name: players[seat].name }),
  );
  const common = ENDINGS.find((each) => each === result.reason);
  const ending = common ? say(common) : module.describeEnding(result, variants ?? []);
  const toldAlready = result.forfeits?.some(({ reason }) => reason === result.reason);
  return { headline, detail: [...forfeits, !toldAlready && ending].filter(Boolean).join(" ") };
}

/** @param {Study} study */
export function heading(study) {
  const { game, record } = study;
  const { headline, detail } = describeResult(study);
  const title = [game.title, variantName(game, record.variants)].filter(Boolean).join(" · ");
  return h(
    "header.review-heading",
    h("h1", title),
    h("p", h("b", headline), detail && ` · ${detail}`),
  );
}

/**
 * @param {Study} study
 * @param {number} ply
 */
export function links({ game, record, file, scenes }, ply) {
  const { position } = scenes[ply];
  const query = new URLSearchParams({
    game: game.name,
    position: typeof position === "string" ? position : JSON.stringify(position),
  });
  if (record.variants?.length) query.set("variants", record.variants.join(","));
  const href = `/analysis?${query}`;
  return h(
    "div.review-links",
    downloadLink(say("download"), file),
    button(say("copyLink"), () => copyLink(location.href)),
    game.analysable && h("a.ui-button", { href }, say("openAnalysis")),
  );
}
