/** What a room says and offers when its game is played across days. */

import { wholeDays } from "../../features/your-move/waiting.js";
import { catalogue, language } from "../../lib/language.js";
import { h } from "../../lib/render.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

const HOUR_MS = 3_600_000;

export const say = catalogue({
  deadline: { en: "Move by {when}", ru: "Ход до {when}" },
  theirDeadline: { en: "Due by {when}", ru: "Срок: {when}" },
  days: { en: "{count} d", ru: "{count} дн" },
  hours: { en: "{count} h", ru: "{count} ч" },
  minutes: { en: "{count} m", ru: "{count} м" },
  theirMove: { en: "Their move", ru: "Ждём хода" },
  mayLeave: { en: "You can leave and come back later", ru: "Можно уйти и вернуться позже" },
  passRound: { en: "No more this round", ru: "Больше не подкидываю" },
  sinceYouLeft: { en: "Since you left", ru: "Пока вас не было" },
  tapToSkip: { en: "Tap the board to skip", ru: "Нажмите на доску, чтобы пропустить" },
});

const moments = new Intl.DateTimeFormat(language, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {State} state */
export function isAcrossDays({ clock }) {
  return clock?.kind === "days";
}

/** @param {State} state */
function deadlineOf({ clock }) {
  return clock?.kind === "days" ? clock.deadline : null;
}

/** @param {State} state In the reader's time zone. */
export function describeDeadline(state) {
  const deadline = deadlineOf(state);
  if (deadline === null) return null;
  const when = moments.format(deadline);
  return say(state.turn === state.you ? "deadline" : "theirDeadline", { when });
}

/**
 * @param {State} state
 * @param {number} now
 * @returns The face of the clock of the seat to move, if its move has a deadline.
 */
export function deadlineClock(state, now) {
  const deadline = deadlineOf(state);
  if (deadline === null) return undefined;
  const hours = Math.max(0, deadline - now) / HOUR_MS;
  let reading = say("minutes", { count: Math.floor(hours * 60) });
  if (hours >= 48) reading = say("days", { count: wholeDays(deadline - now) });
  else if (hours >= 1) reading = say("hours", { count: Math.floor(hours) });
  return { reading, running: true, low: hours < 1, estimated: false };
}

/** @param {Room} room On my own turn the board has a button for the same thing. */
export function passRoundSwitch({ state, connection, ask, redraw }) {
  if (state.passing_round === null || state.turn === state.you) return null;
  const asked = connection.waiting.filter((message) => message.type === "pass_round").at(-1);
  const checked = Boolean(asked ? asked.on : state.passing_round);
  const onchange = () => ask({ type: "pass_round", on: !checked }).then(redraw);
  return h(
    "label.room-pass-round",
    { "aria-busy": asked && "true" },
    h("input", { type: "checkbox", checked, onchange }),
    say("passRound"),
  );
}
