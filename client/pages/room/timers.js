/** Everything at the table that counts down: the clocks, an absent player's grace, a throw-in. */

import { playSound } from "../../features/sound/index.js";
import { html } from "../../lib/dom.js";
import { minutesAndSeconds } from "../../lib/time.js";
import { announce } from "../../ui/toast.js";
import { say } from "./words.js";

/** @import { State, TimeControl } from "../../net/protocol.js" */
/** @import { RoomConnection } from "../../net/room-connection.js" */
/** @import { Player } from "../../features/table/plate.js" */

const TICK_MS = 100;
const TENTHS_BELOW_MS = 10_000;

/** @param {number} ms */
function clockReading(ms) {
  if (ms >= TENTHS_BELOW_MS) return minutesAndSeconds(ms);
  return `0:0${(Math.floor(Math.max(0, ms) / 100) / 10).toFixed(1)}`;
}

/** @param {TimeControl} clock An eighth of the time, but from ten seconds to a minute. */
function lowTime({ seconds }) {
  return Math.min(Math.max((seconds * 1000) / 8, 10_000), 60_000);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class Timers {
  /** How long the seat to move has left to throw in. */
  throwIn = html("span", { class: "room-throw-in", role: "timer", hidden: true });
  /** @type {{clock: HTMLElement, grace: HTMLElement}[]} */
  #seats = [];
  /** @type {State | null} */
  #state = null;
  #warned = false;
  #ticker;
  #connection;

  /**
   * @param {RoomConnection} connection
   * @param {() => void} onTick
   */
  constructor(connection, onTick) {
    this.#connection = connection;
    this.#ticker = setInterval(() => {
      this.#tick();
      onTick();
    }, TICK_MS);
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    while (this.#seats.length < state.seats.length) {
      const clock = html("span", { class: "plate-clock", role: "timer" });
      this.#seats.push({ clock, grace: html("span", { class: "plate-grace" }) });
    }
    this.#tick();
  }

  /**
   * @param {number} seat
   * @returns {Partial<Player>} The parts of a plate that keep themselves up to date.
   */
  forPlate(seat) {
    const { clock, grace } = this.#seats[seat];
    const { kind, grace: waitedFor } = this.#state?.seats[seat] ?? {};
    return {
      ...(this.#state?.clock && kind === "human" && { clock }),
      ...(waitedFor !== undefined && { grace }),
    };
  }

  destroy() {
    clearInterval(this.#ticker);
  }

  #tick() {
    if (!this.#state) return;
    const { seats, clock, passes_in: passesIn, you } = this.#state;
    const { age, elapsed, lost } = this.#connection;
    seats.forEach(({ grace = 0 }, seat) => {
      const faces = this.#seats[seat];
      write(faces.grace, clock && grace > age ? minutesAndSeconds(grace - age) : "");
      if (!clock) return;
      const running = clock.running === seat;
      const left = clock.times[seat] - (running ? elapsed : 0);
      const low = left < lowTime(clock);
      write(faces.clock, clockReading(left));
      faces.clock.classList.toggle("running", running);
      faces.clock.classList.toggle("low", low);
      // Unheard, the other may have moved, or the server may be down and every clock stopped.
      faces.clock.classList.toggle("estimated", lost);
      if (seat === you && running) this.#warn(low);
    });
    this.throwIn.hidden = passesIn === null;
    const count = Math.max(0, Math.ceil(((passesIn ?? 0) - elapsed) / 1000));
    write(this.throwIn, passesIn === null ? "" : say("passesIn", { count }));
  }

  /** @param {boolean} low */
  #warn(low) {
    if (low && !this.#warned) {
      playSound("lowTime");
      announce(say("lowTime"));
    }
    this.#warned = low;
  }
}
