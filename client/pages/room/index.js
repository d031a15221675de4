/** A room's page: the invitation until the seats are taken, then the table. */

import { findGame } from "../../games/registry.js";
import { fill, html, loadStyles } from "../../lib/dom.js";
import { nextTime } from "../../net/api.js";
import { ensureGuest, guestEvents, lookUpGuest } from "../../net/guest.js";
import { RoomConnection } from "../../net/room-connection.js";
import { loadTable } from "../../table/table.js";
import { brokenPage, deadEnd } from "../../ui/dead-end.js";
import { toast } from "../../ui/toast.js";
import { Fairness } from "./fairness.js";
import { PlayingScreen } from "./playing.js";
import { Seating } from "./seating.js";
import { WaitingScreen } from "./waiting.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { ClientMessage, Refusal, State } from "../../net/protocol.js" */
/** @import { Visit } from "../../router.js" */

/**
 * What the screens of a room work with.
 * @typedef {object} Room
 * @property {Game} game
 * @property {GameModule<unknown>} module
 * @property {RoomConnection} connection
 * @property {Fairness} fairness
 * @property {(message: ClientMessage) => void} ask Send on a person's behalf, or say why not.
 */

/** @param {Visit} visit */
export default async function openRoom(visit) {
  const watching = visit.query.has("watch");
  await Promise.all([
    ...["room", "playing", "playing-wide", "waiting", "overlays"].map((name) =>
      loadStyles(new URL(`./${name}.css`, import.meta.url)),
    ),
    watching ? lookUpGuest().catch(nextTime) : ensureGuest(),
  ]);
  if (!visit.signal.aborted) new RoomPage(visit, watching);
}

class RoomPage {
  #stage = html("div", { class: "room" }, html("p", { class: "room-opening" }, say("opening")));
  #banner = html("div", { class: "room-connection", role: "status" });
  /** @type {State | null} */
  #state = null;
  /** @type {Room | null} */
  #room = null;
  /** @type {WaitingScreen | PlayingScreen | null} */
  #screen = null;
  #fairness = new Fairness();
  #spectators = 0;
  #signal;
  #seating;
  #connection;

  /**
   * @param {Visit} visit
   * @param {boolean} watching
   */
  constructor({ element, params, signal }, watching) {
    fill(element, this.#stage, this.#banner);
    this.#signal = signal;
    this.#connection = new RoomConnection(
      params.code,
      {
        state: (state) => this.#receive(state),
        history: (history) => this.#playing?.showHistory(history),
        spectators: (count) => {
          this.#spectators = count;
          this.#playing?.showSpectators(count);
        },
        refused: (refusal) => this.#explain(refusal),
        moveDropped: () => this.#playing?.dropMove(),
        connected: (up) => this.#showConnection(up),
        resumed: () => this.#seating?.forgetAttempts(),
        missing: () => this.#giveUp(deadEnd(say("noRoom"), say("noRoomHint"))),
      },
      signal,
    );
    this.#seating = watching ? null : new Seating(this.#connection, this.#fairness);
    guestEvents.addEventListener("rename", () => this.#connection.reopen(), { signal });
    signal.addEventListener("abort", () => this.#screen?.destroy());
  }

  /** @returns {PlayingScreen | null} */
  get #playing() {
    return this.#screen instanceof PlayingScreen ? this.#screen : null;
  }

  /** @param {State} state */
  #receive(state) {
    const first = !this.#state;
    this.#state = state;
    this.#fairness.show(state);
    // Whoever came to watch and found it was their own game is a player from now on.
    if (state.you !== null) this.#seating ??= new Seating(this.#connection, this.#fairness);
    this.#seating?.consider(state);
    if (first) this.#prepare(state).catch((error) => this.#fail(error));
    this.#draw();
  }

  /** @param {State} state */
  async #prepare({ code, game: name }) {
    history.replaceState(null, "", `/r/${code}${location.search}`);
    const game = findGame(name);
    if (!game) throw new Error(`This client has no game called ${name}`);
    const connection = this.#connection;
    /** @type {Room["ask"]} */
    const ask = (message) => connection.send(message) || toast(say("notSent"));
    this.#room = { game, module: await loadTable(game), connection, fairness: this.#fairness, ask };
    this.#draw();
  }

  #draw() {
    const state = this.#state;
    if (!state || !this.#room || this.#signal.aborted) return;
    const waiting = state.status === "waiting";
    // An invitation would only flash by on the way to a seat, or to a game with the computer.
    if (waiting && (this.#seating?.pending || state.countdown?.ms === 0)) return;
    const Screen = waiting ? WaitingScreen : PlayingScreen;
    if (!(this.#screen instanceof Screen)) {
      this.#screen?.destroy();
      this.#screen = new Screen(this.#stage, this.#room, state.code);
      this.#playing?.showSpectators(this.#spectators);
    }
    this.#screen.show(state);
    Object.assign(this.#stage.dataset, { status: state.status, step: state.step });
  }

  /** @param {boolean} up A notice that is showing is left alone, or it would blink at each retry. */
  #showConnection(up) {
    if (up) fill(this.#banner);
    else if (!this.#banner.firstChild) fill(this.#banner, html("p", {}, say("reconnecting")));
  }

  /** @param {Refusal} refusal */
  #explain({ code, message }) {
    if (code === "room_full" && this.#state) {
      this.#seating?.turnedAway(this.#state);
      this.#draw();
      return;
    }
    const knockIgnored = code === "not_allowed" && this.#state?.you === null;
    if (code !== "no_such_room" && !knockIgnored) toast(message);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#giveUp(brokenPage(error));
    reportError(error);
  }

  /** @param {HTMLElement} explanation */
  #giveUp(explanation) {
    this.#screen?.destroy();
    this.#screen = null;
    this.#room = null;
    fill(this.#banner);
    fill(this.#stage, explanation);
  }
}
