/** Someone has come looking for an opponent, while I play the computer for want of one. */

import { navigate } from "../../lib/history.js";
import { catalogue } from "../../lib/language.js";
import { api } from "../../net/api.js";
import { toast } from "../../ui/toast.js";
import { say as sayInRoom } from "./words.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Question } from "./questions.js" */

const say = catalogue({
  came: { en: "Someone wants to play.", ru: "Нашёлся соперник." },
  keeps: { en: "This game will wait.", ru: "Эта партия подождёт." },
  keepsAWeek: { en: "This game will wait for 7 days.", ru: "Эта партия подождёт 7 дней." },
  gone: { en: "They are no longer waiting", ru: "Соперник уже не ждёт" },
});

/** @type {number | null} The seeker to whom I have said "not now". */
let declined = null;

/**
 * @param {State} state
 * @returns {Question | null}
 */
export function seekerQuestion({ seeker, game, rated, resigning_gives }) {
  if (seeker === null || seeker === declined) return null;
  async function meet() {
    const { code } = await api.meetSeeker(game, rated);
    if (code) return navigate(`/r/${code}`);
    declined = seeker;
    toast(say("gone"));
  }
  // A game that is over, or that leaving would merely call off, does not wait.
  const kept = resigning_gives ? ` ${say(rated ? "keepsAWeek" : "keeps")}` : "";
  return {
    text: say("came") + kept,
    no: [sayInRoom("notNow"), () => (declined = seeker)],
    yes: [sayInRoom("play"), meet],
  };
}
