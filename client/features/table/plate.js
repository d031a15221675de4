/** A name plate: who sits here, whether they are with us, and whether everyone waits for them. */

import { h, once } from "../../lib/render.js";
import { icon } from "../../ui/icons.js";
import { computerFace, personFace } from "./faces.js";
import { signed } from "./result.js";
import { say } from "./words.js";

/** @import { Content } from "../../lib/render.js" */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} note The small line under the name.
 * @property {boolean} computer
 * @property {number} [character] Which of the named computers this is.
 * @property {boolean} away
 * @property {boolean} [elsewhere] Not at the table, where nobody expects them to be.
 * @property {number | null} score Null while there is no score to show.
 * @property {number} [goal] The score that wins the match.
 * @property {number} [rating]
 * @property {number} [ratingChange] What the game that has just ended did to it.
 */

/**
 * What changes on a plate between one scene and the next.
 * @typedef {object} Moment
 * @property {{reading: string, running: boolean, low: boolean, estimated: boolean}} [clock]
 * @property {string} [grace] How much longer one who is away is waited for.
 * @property {Content} [remark] What the player has just said.
 */

/**
 * @param {Player & Moment} player
 * @param {{seat: number, mine: boolean, toMove: boolean, detail: Content}} place
 */
export function plate(player, { seat, mine, toMove, detail }) {
  const { name, note, away, elsewhere = false, computer, clock, grace, remark } = player;
  const face = computer ? once(computerFace, player.character) : once(personFace, name);
  return h(
    "div.plate",
    {
      key: seat,
      "data-seat": seat,
      class: classes({ mine, "to-move": toMove, away, elsewhere, computer }),
    },
    h("span.plate-face", { "aria-hidden": "true" }, face),
    h(
      "span.plate-who",
      nameOf(player),
      h("span.plate-note", ratingOf(player), note || null, grace && h("span.plate-grace", grace)),
    ),
    toMove && h("span.plate-turn", say(mine ? "yourTurn" : "theirTurn")),
    h("span.plate-detail", detail),
    scoreOf(player),
    clock && clockFace(clock),
    remark && h("span.plate-bubble", remark),
  );
}

/** @param {Record<string, boolean>} flags */
function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** @param {NonNullable<Moment["clock"]>} clock */
function clockFace({ reading, ...flags }) {
  return h("span.plate-clock", { role: "timer", class: classes(flags) }, reading);
}

/** @param {Player} player A computer that plays under another's name is marked as one. */
function nameOf({ name, computer, character }) {
  if (!computer) return h("bdi.plate-name", name);
  if (character !== undefined) {
    return h("span.plate-name", name, h("span.ui-unseen", ` (${say("computer")})`));
  }
  return h("span.plate-name", icon("computer"), h("bdi", name));
}

/** @param {Player} player */
function ratingOf({ rating, ratingChange: change }) {
  if (rating === undefined) return null;
  const gain = change !== undefined && h(change < 0 ? "b.down" : "b.up", signed(change));
  return figure("rating", `${rating} `, gain);
}

/** @param {Player} player */
function scoreOf({ score, goal }) {
  if (score === null) return null;
  const points = Number.isInteger(score) ? score : `${Math.floor(score) || ""}½`;
  return figure("score", points, goal && h("small", ` ${say("goal", { to: goal })}`));
}

/** @type {(name: "rating" | "score", ...content: Content[]) => Content} Named for screen readers. */
function figure(name, ...content) {
  const label = say(name);
  return h(`span.plate-${name}`, { title: label }, h("span.ui-unseen", `${label} `), content);
}
