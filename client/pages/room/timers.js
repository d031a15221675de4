/** Everything in a room that counts down: the clocks, a grace, a throw-in, the computer's arrival. */

import { minutesAndSeconds } from "../../lib/time.js";
import { deadlineClock } from "./across-days.js";
import { say } from "./words.js";

/** @import { State, TimeControl } from "../../net/protocol.js" */
/** @import { RoomConnection } from "../../net/room-connection.js" */

const TENTHS_BELOW_MS = 10_000;

/**
 * What they read now. Between two readings that are equal there is nothing to draw.
 * @param {State} state
 * @param {Pick<RoomConnection, "age" | "elapsed" | "lost">} since The time since that state.
 */
export function readTimers(state, { age, elapsed, lost }) {
  const { seats, clock, passes_in: passesIn, you, turn } = state;
  const plates = seats.map(({ kind, grace = 0 }, seat) => {
    if (!clock || kind !== "human") return {};
    if (clock.kind === "days")
      return seat === turn ? { clock: deadlineClock(state, Date.now()) } : {};
    const running = clock.running === seat;
    const left = clock.times[seat] - (running ? elapsed : 0);
    return {
      // Unheard, the other may have moved, or the server may be down and every clock stopped.
      clock: { reading: clockReading(left), running, low: left < lowTime(clock), estimated: lost },
      grace: grace > age ? minutesAndSeconds(grace - age) : undefined,
    };
  });
  const inPlay = you !== null && !seats[you].resigned;
  const overdue = (/** @type {number} */ seat) => (seats[seat].grace ?? Infinity) <= age;
  return {
    plates,
    /** The seconds that the seat to move has left to throw in. */
    throwIn: passesIn === null ? null : Math.max(0, Math.ceil((passesIn - elapsed) / 1000)),
    /** The seats that I need wait for no longer. No message marks the end of a grace. */
    absent: [...seats.keys()].filter((seat) => inPlay && seat !== you && overdue(seat)),
  };
}

/**
 * @param {State} state
 * @param {number} elapsed Milliseconds since it came.
 */
export function describeCountdown({ countdown }, elapsed) {
  if (!countdown) return say("noCountdown");
  const time = minutesAndSeconds(countdown.ms - (countdown.running ? elapsed : 0));
  return say(countdown.running ? "computerIn" : "countdownPaused", { time });
}

/** @param {number} ms */
function clockReading(ms) {
  if (ms >= TENTHS_BELOW_MS) return minutesAndSeconds(ms);
  return `0:0${(Math.floor(Math.max(0, ms) / 100) / 10).toFixed(1)}`;
}

/** @param {TimeControl} clock An eighth of a game's time, or a third of a move's, within bounds. */
function lowTime(clock) {
  if ("per_move" in clock) return Math.min((clock.per_move * 1000) / 3, 10_000);
  return Math.min(Math.max((clock.seconds * 1000) / 8, 10_000), 60_000);
}
