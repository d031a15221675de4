/** The part of the room form that says how a game is played: its pace, its clock and its stake. */

import { clockField } from "../../features/starting/clock-field.js";
import { DAYS } from "../../features/starting/start.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { ratingPool } from "../../net/ratings.js";
import { choice } from "../../ui/controls.js";
import { say as sayAtHome } from "./words.js";

/** @import { GameInfo, RoomOptions } from "../../net/protocol.js" */
/** @import { Options } from "../../features/starting/start.js" */

/** @typedef {Options & {rated?: boolean, one_device?: boolean, seat?: number}} FriendOptions */
/** @typedef {"live" | "days" | "oneDevice"} Pace */

const USUAL_CLOCK = { seconds: 600, increment: 10 };
const USUAL_DAYS = DAYS.find(({ days }) => days === 3);

const say = catalogue({
  pace: { en: "How you play", ru: "Как играем" },
  live: { en: "Right now", ru: "Сейчас" },
  days: { en: "Across days", ru: "По дням" },
  oneDevice: { en: "One device", ru: "Рядом" },
  daysPerMove: { en: "Days per move", ru: "Дней на ход" },
  noLimit: { en: "No limit", ru: "Без срока" },
  rated: { en: "Rated", ru: "На рейтинг" },
  liveHint: {
    en: "You play in one sitting, each on your own device.",
    ru: "Играете за один присест, каждый на своём устройстве.",
  },
  daysHint: {
    en: "Send the invitation and leave. Each of you moves when it suits.",
    ru: "Отправьте приглашение и уходите. Каждый ходит, когда ему удобно.",
  },
  oneDeviceHint: {
    en: "Two of you take turns on this device.",
    ru: "Играете вдвоём на этом устройстве, по очереди.",
  },
  ratedHint: {
    en: "A time limit, and no coach or takebacks. It does not count for the leaderboard.",
    ru: "На время, без тренера и возврата ходов. В таблицу лидеров не идёт.",
  },
});

/** @type {(options: FriendOptions) => Pace} */
function paceOf({ clock, one_device }) {
  if (one_device) return "oneDevice";
  return clock && "days" in clock ? "days" : "live";
}

/** @type {(options: Options) => boolean} */
const hasLimit = ({ clock }) => clock !== undefined && !("days" in clock && clock.days === null);

/** @type {(options: FriendOptions, pace: Pace) => void} */
export function setPace(options, pace) {
  if (pace === "days") options.clock = USUAL_DAYS;
  else if (paceOf(options) === "days") options.clock = options.rated ? USUAL_CLOCK : undefined;
  options.one_device = pace === "oneDevice";
}

/**
 * Whatever rules a rating out gives way.
 * @type {(game: GameInfo, options: FriendOptions, rated: boolean) => void}
 */
export function setRated(game, options, rated) {
  options.rated = rated;
  if (!rated) return;
  if (!hasLimit(options)) options.clock = options.clock ? USUAL_DAYS : USUAL_CLOCK;
  const variants = ratingPool(game, options.variants) ? options.variants : [];
  Object.assign(options, { seats: 2, variants, match_to: undefined, one_device: false });
}

/** @type {(game: GameInfo, options: FriendOptions) => void} A later choice that rules it out stands. */
export function dropRatingUnlessPlain(game, options) {
  const { seats, variants, match_to, one_device } = options;
  const plain = seats === 2 && Boolean(ratingPool(game, variants)) && !match_to && !one_device;
  options.rated &&= plain && hasLimit(options);
}

/**
 * @param {FriendOptions} options
 * @param {{public?: boolean, invite?: string}} forWhom
 * @returns {Omit<RoomOptions, "game">}
 */
export function requestFor(options, forWhom) {
  if (options.one_device) return { ...options, seat: undefined };
  return { ...options, ...forWhom, fill_after: options.rated ? null : undefined };
}

/** @param {Options} options */
function daysField(options) {
  const limits = DAYS.map((value) => ({
    value: /** @type {Options["clock"]} */ (value),
    label: `${value.days ?? say("noLimit")}`,
  }));
  return choice(say("daysPerMove"), limits, options.clock, (clock) => (options.clock = clock));
}

/**
 * Every choice leaves the same rows in the same places.
 * @param {GameInfo} game
 * @param {FriendOptions} options Changed as the person chooses.
 * @param {boolean} listed
 * @param {() => void} redraw
 */
export function friendFields(game, options, listed, redraw) {
  const pace = paceOf(options);
  /** @type {Pace[]} */
  const offered = game.one_device ? ["live", "days", "oneDevice"] : ["live", "days"];
  const paces = offered.map((value) => ({ value, label: say(value) }));
  const answers = [false, true].map((value) => ({ value, label: sayAtHome(value ? "yes" : "no") }));
  const hints = Object.entries({
    live: listed ? sayAtHome("strangersClock") : say("liveHint"),
    days: say("daysHint"),
    oneDevice: say("oneDeviceHint"),
    rated: say("ratedHint"),
  });
  const shown = options.rated ? "rated" : pace;
  return [
    choice(say("pace"), paces, pace, (chosen) => setPace(options, chosen)),
    pace === "days" ? daysField(options) : clockField(game, options, redraw),
    game.rated &&
      choice(say("rated"), answers, Boolean(options.rated), (on) => setRated(game, options, on)),
    h(
      "div.room-form-hints",
      hints.map(([name, text]) => h("p.ui-hint", { class: name === shown && "shown" }, text)),
    ),
  ];
}
