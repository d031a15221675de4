/** A name plate: who sits here, whether they are with us, and whether everyone waits for them. */

import { fill, html } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} note The small line under the name.
 * @property {boolean} computer
 * @property {boolean} away
 * @property {number | null} score Null while there is no score to show.
 * @property {number} [goal] The score that wins the match.
 * @property {number} [rating]
 * @property {number} [ratingChange] What the game that has just ended did to it.
 * @property {Node} [clock] This and the next two are kept up to date by whoever made them.
 * @property {Node} [grace] How much longer one who is away is waited for.
 * @property {Node} [bubble] What the player has just said.
 */

/** @param {number} score */
function withHalf(score) {
  return Number.isInteger(score) ? `${score}` : `${Math.floor(score) || ""}½`;
}

/** @param {number} change */
export function signed(change) {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** @param {Player} player */
function ratingOf({ rating, ratingChange: change }) {
  if (rating === undefined) return null;
  return html(
    "span",
    { class: "plate-rating", title: say("rating") },
    html("span", { class: "ui-unseen" }, `${say("rating")} `),
    `${rating} `,
    change !== undefined && html("b", { class: change < 0 ? "down" : "up" }, signed(change)),
  );
}

/** @param {Player} player A narrow plate shows a computer's picture in place of the word. */
function nameOf({ name, computer }) {
  const word = `${say("computer")} `;
  if (!computer || !name.startsWith(word)) return html("bdi", { class: "plate-name" }, name);
  const parts = [icon("computer"), html("span", {}, word), name.slice(word.length)];
  return html("span", { class: "plate-name numbered" }, ...parts);
}

/** @param {string} name */
function initial(name) {
  return name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? icon("person");
}

/**
 * @param {HTMLElement} plate
 * @param {Player} player
 * @param {{mine: boolean, toMove: boolean, detail: Node}} seat
 */
export function drawPlate(plate, player, { mine, toMove, detail }) {
  plate.classList.toggle("mine", mine);
  plate.classList.toggle("to-move", toMove);
  plate.classList.toggle("away", player.away);
  plate.classList.toggle("computer", player.computer);
  fill(
    plate,
    html(
      "span",
      { class: "plate-face", "aria-hidden": "true" },
      player.computer ? icon("computer") : initial(player.name),
    ),
    html(
      "span",
      { class: "plate-who" },
      nameOf(player),
      html("span", { class: "plate-note" }, ratingOf(player), player.note, player.grace),
    ),
    toMove && html("span", { class: "plate-turn" }, say(mine ? "yourTurn" : "theirTurn")),
    html("span", { class: "plate-detail" }, detail),
    player.score !== null &&
      html(
        "span",
        { class: "plate-score", title: say("score") },
        html("span", { class: "ui-unseen" }, `${say("score")} `),
        withHalf(player.score),
        player.goal && html("small", {}, ` ${say("goal", { to: player.goal })}`),
      ),
    player.clock,
    player.bubble,
  );
}
