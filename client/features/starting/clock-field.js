/** Choosing a clock: one that is usual for the game, or any other. */

import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { choice, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { clockName } from "../table/terms.js";
import { say as sayAtTable } from "../table/words.js";

/** @import { GameInfo, TimeControl } from "../../net/protocol.js" */
/** @import { Options } from "./start.js" */

const say = catalogue({
  forGame: { en: "Clock: minutes + seconds a move", ru: "Часы: минуты + секунды за ход" },
  forMove: { en: "Time for each move", ru: "Время на каждый ход" },
  forEither: {
    en: "Time for each move, or minutes + seconds a move",
    ru: "Время на ход или минуты + секунды за ход",
  },
  untimed: { en: "None", ru: "Нет" },
  another: { en: "Set another clock", ru: "Задать другие часы" },
  counted: { en: "Time is given", ru: "Время даётся" },
  wholeGame: { en: "For the game", ru: "На партию" },
  eachMove: { en: "For each move", ru: "На каждый ход" },
  minutes: { en: "Minutes for the game", ru: "Минут на партию" },
  increment: { en: "Seconds added after each move", ru: "Секунд добавки за ход" },
  perMove: { en: "Seconds for each move", ru: "Секунд на ход" },
  range: { en: "{what}, {min} to {max}", ru: "{what}, от {min} до {max}" },
  set: { en: "Set", ru: "Задать" },
});

const BOUNDS = {
  minutes: { min: 1, max: 180 },
  increment: { min: 0, max: 180 },
  perMove: { min: 5, max: 3600 },
};

/** @type {(clock: TimeControl) => string} */
const shortName = (clock) =>
  "per_move" in clock ? sayAtTable("seconds", { count: clock.per_move }) : clockName(clock);

/**
 * The game's usual clocks, of which the last gives way to a clock that the person has set.
 * @param {TimeControl[]} usual
 * @param {Options["clock"]} chosen
 */
export function clocksOnOffer(usual, chosen) {
  if (!chosen || "days" in chosen) return usual;
  const index = usual.findIndex((clock) => clockName(clock) === clockName(chosen));
  const place = index < 0 ? usual.length - 1 : index;
  return usual.map((clock, each) => (each === place ? chosen : clock));
}

/**
 * @param {GameInfo} game
 * @param {Options} options Changed as the person chooses.
 * @param {() => void} redraw
 */
export function clockField(game, options, redraw) {
  const clocks = clocksOnOffer(game.clocks, options.clock);
  const byMove = clocks.filter((clock) => "per_move" in clock).length;
  const legend = byMove === clocks.length ? "forMove" : byMove ? "forEither" : "forGame";
  const named = clocks.map((value) => ({
    value: /** @type {Options["clock"]} */ (value),
    label: shortName(value),
  }));
  const offered = [{ value: undefined, label: say("untimed") }, ...named];
  const startFrom = clocks.find((clock) => clock === options.clock) ?? clocks[1];
  /** @param {TimeControl} clock */
  function set(clock) {
    options.clock = clock;
    redraw();
  }
  return h(
    "div.clock-field",
    choice(say(legend), offered, options.clock, (clock) => (options.clock = clock)),
    iconButton(say("another"), "pencil", () => askForClock(startFrom, set), "ui-button"),
  );
}

/**
 * @param {TimeControl} from
 * @param {(clock: TimeControl) => void} set
 */
function askForClock(from, set) {
  let byMove = "per_move" in from;
  const typed = { minutes: "5", increment: "3", perMove: "30" };
  if ("per_move" in from) typed.perMove = `${from.per_move}`;
  else Object.assign(typed, { minutes: `${from.seconds / 60}`, increment: `${from.increment}` });

  /** @param {keyof typeof BOUNDS} name */
  function number(name) {
    /** @param {{currentTarget: HTMLInputElement}} event */
    const oninput = ({ currentTarget }) => (typed[name] = currentTarget.value);
    const rules = { type: "number", inputmode: "numeric", required: "", ...BOUNDS[name] };
    return h(
      "label",
      { key: name },
      say("range", { what: say(name), ...BOUNDS[name] }),
      h("input.ui-input", { ...rules, value: typed[name], oninput }),
    );
  }
  function act() {
    const [seconds, increment] = [Number(typed.minutes) * 60, Number(typed.increment)];
    set(byMove ? { per_move: Number(typed.perMove) } : { seconds, increment });
  }
  const kinds = [
    { value: false, label: say("wholeGame") },
    { value: true, label: say("eachMove") },
  ];
  openDialog({
    title: say("another"),
    content: () => [
      choice(say("counted"), kinds, byMove, (chosen) => (byMove = chosen)),
      h("div.clock-numbers", byMove ? number("perMove") : [number("minutes"), number("increment")]),
    ],
    confirm: { label: say("set"), act },
  });
}
