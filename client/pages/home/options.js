/** The choices that shape a new room. They are remembered by game, and by who the opponent is. */

import { clockName, variantName } from "../../features/table/terms.js";
import { html } from "../../lib/dom.js";
import { onDevice } from "../../lib/storage.js";
import { choice } from "../../ui/choice.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { RoomOptions, TimeControl } from "../../net/protocol.js" */

/** @typedef {Pick<RoomOptions, "seats" | "variants" | "match_to" | "clock">} Wishes */
/** @typedef {{legend: string, answers: {label: string, value: Wishes}[]}} Question */

/** @type {TimeControl[]} */
const CLOCKS = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 10 },
  { seconds: 1800, increment: 20 },
];

/**
 * @param {Game} game
 * @returns {Record<string, Question>} The first answer to each is the default.
 */
function questionsFor(game) {
  const variants = [[], ...game.variants.map(({ name }) => [name])];
  return {
    seats: {
      legend: say("players"),
      answers: game.seats.map((seats) => ({ label: `${seats}`, value: { seats } })),
    },
    variants: {
      legend: say("rules"),
      answers: variants.map((variants) => ({
        label: variantName(game, variants),
        value: { variants },
      })),
    },
    match: {
      legend: say("length"),
      answers: [
        { label: say("singleGame"), value: {} },
        ...game.matches.map((to) => ({ label: say("upTo", { to }), value: { match_to: to } })),
      ],
    },
    clock: {
      legend: say("clock"),
      answers: [
        { label: say("untimed"), value: {} },
        ...CLOCKS.map((clock) => ({ label: clockName(clock), value: { clock } })),
      ],
    },
  };
}

/**
 * @param {Wishes[]} parts
 * @returns {Wishes}
 */
function merge(parts) {
  return Object.assign({}, ...parts);
}

export class Options {
  #questions;

  /**
   * @param {Game} game
   * @param {"friend" | "computer"} opponent
   */
  constructor(game, opponent) {
    this.#questions = Object.entries(questionsFor(game))
      .filter(([, { answers }]) => answers.length > 1)
      .map(([name, question]) => ({ ...question, key: `dvorik.${game.name}.${opponent}.${name}` }));
  }

  get remembered() {
    return merge(this.#questions.map(recall));
  }

  /** @returns {{fields: HTMLElement[], keep: () => Wishes}} `keep` remembers what is chosen. */
  form() {
    const asked = this.#questions.map((question) => ({
      key: question.key,
      field: choice(question.legend, question.answers, recall(question)),
    }));
    const keep = () => {
      for (const { key, field } of asked) onDevice.set(key, JSON.stringify(field.value));
      return merge(asked.map(({ field }) => field.value));
    };
    return { fields: asked.map(({ field }) => field.element), keep };
  }
}

export function strangersClockHint() {
  return html("p", { class: "ui-hint home-small" }, say("strangersClock"));
}

/** @param {Question & {key: string}} question Only an answer that is still on offer is recalled. */
function recall({ key, answers }) {
  const kept = onDevice.get(key);
  return (answers.find(({ value }) => JSON.stringify(value) === kept) ?? answers[0]).value;
}
