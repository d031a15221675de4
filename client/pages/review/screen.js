/** A review on screen: which move is being looked at, from whose side, and whether it is retried. */

import { transcript } from "../../features/talk/lines.js";
import { html } from "../../lib/dom.js";
import { h, mount } from "../../lib/render.js";
import { graph } from "./graph.js";
import { heading, links } from "./heading.js";
import { moveIndex } from "./moves.js";
import { startReplay } from "./replay.js";
import { startRetry } from "./retry.js";
import { followAnalysis } from "./source.js";
import { pressByKey, stepper } from "./stepper.js";
import { drawStory } from "./story.js";
import { drawSummary } from "./summary.js";
import { say } from "./words.js";

/** @import { Content } from "../../lib/render.js" */
/** @import { Visit } from "../../ui/page.js" */
/** @import { Study } from "./index.js" */

/**
 * A replay and a retry take turns on it.
 * @typedef {object} Stage
 * @property {HTMLElement} board
 * @property {(parts: {hands?: Content, words?: Content, actions?: Content}) => void} showBeside
 */

/**
 * @param {Visit} visit
 * @param {Study} study
 * @returns Settles once the first notes are shown.
 */
export function showReview({ element, signal, keep }, study) {
  /** Its `ply` is the move about to be made on the board: one past the last at the game's end. */
  const place = keep({ ply: 0, bottom: study.you ?? 0, retrying: false, opening: true });
  /** @type {import("./source.js").Analysis} */
  let analysis = { notes: [], players: null };
  /** @type {Parameters<Stage["showBeside"]>[0]} */
  let beside = {};
  /** @type {{destroy: () => void, show?: ReturnType<typeof startReplay>["show"]} | undefined} */
  let showing;
  /** @type {Stage} */
  const stage = {
    board: html("div", { class: "review-board" }),
    showBeside(parts) {
      beside = parts;
      redraw();
    },
  };

  /** @param {number} wanted */
  function go(wanted) {
    place.opening = false;
    show(wanted);
  }

  /** @param {number} wanted */
  function show(wanted) {
    const ply = Math.max(0, Math.min(study.record.moves.length, Math.round(wanted)));
    Object.assign(place, { ply, retrying: false });
    if (!showing?.show) {
      showing?.destroy();
      showing = startReplay(stage, study, retry);
    }
    showing.show?.(ply, place.bottom, analysis.notes[ply]);
  }

  /** @param {number} ply From further down the page, where a phone has no board in sight. */
  function pick(ply) {
    go(ply);
    scrollTo(0, 0);
  }

  /** @param {number} ply */
  function visit(ply) {
    pick(ply);
    const words = /** @type {HTMLElement} */ (element.querySelector(".review-words"));
    words.focus({ preventScroll: true });
  }

  /** @param {number} ply */
  function retry(ply) {
    visit(ply);
    place.retrying = true;
    showing?.destroy();
    showing = startRetry(stage, study, ply, () => visit(ply));
  }

  function flip() {
    place.bottom = (place.bottom + 1) % study.players.length;
    go(place.ply);
  }

  function view() {
    const { ply, bottom } = place;
    const { notes, players } = analysis;
    stage.board.inert = place.opening; // The story lies over it.
    const hands = h("div.review-hands", beside.hands);
    const story = place.opening && drawStory(study, analysis, visit);
    const coach = h(
      "section.review-coach.ui-panel",
      { "aria-label": say("coach"), tabindex: -1 },
      h("div.review-words", { role: "status", tabindex: 0 }, beside.words),
      h("div.review-actions", beside.actions),
    );
    const chances = graph(study, notes, ply, bottom, go);
    const summary = players && drawSummary(study, notes, players, { visit, retry });
    return h(
      "div.review",
      { "data-game": study.game.name, "--narrowest": study.game.shape.narrowest },
      h(
        "div.review-stage",
        hands,
        h("div.review-table", stage.board, story),
        stepper(study, ply, { go, flip }),
      ),
      h("div.review-side", coach, chances, moveIndex(study, notes, ply, pick)),
      h(
        "div.review-about",
        heading(study),
        h("div.review-summary", summary),
        links(study, ply),
        transcript(study.messages),
      ),
    );
  }

  /** @param {typeof analysis} more */
  function learn(more) {
    const fresh = !analysis.notes[place.ply] && more.notes[place.ply];
    analysis = more;
    if (fresh && !place.retrying) show(place.ply);
    else redraw();
  }

  const redraw = mount(element, view, signal);
  addEventListener("keydown", pressByKey, { signal });
  signal.addEventListener("abort", () => showing?.destroy());
  (place.retrying ? retry : show)(place.ply);
  return followAnalysis(study, learn, signal);
}
