/** A room's page: the invitation until the seats are taken, then the table. */

import { loadTable } from "../../features/table/table.js";
import { findGame } from "../../games/registry.js";
import { fill, html } from "../../lib/dom.js";
import { replaceAddress } from "../../lib/history.js";
import { nullIfTransient } from "../../net/api.js";
import {
  CookiesBlockedError,
  guest,
  guestEvents,
  lookUpGuest,
  noteSignedOut,
  signedOut,
  startAfresh,
} from "../../net/guest.js";
import { loadStyles } from "../../net/loading.js";
import { RoomConnection } from "../../net/room-connection.js";
import { say as sayOfNet } from "../../net/words.js";
import { brokenPage, deadEnd } from "../../ui/dead-end.js";
import { signedOutPage } from "../../ui/signed-out.js";
import { toast } from "../../ui/toast.js";
import { Fairness } from "./fairness.js";
import { PlayingScreen } from "./playing.js";
import { Seating } from "./seating.js";
import { WaitingScreen } from "./waiting.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { ClientMessage, Refusal, State } from "../../net/protocol.js" */
/** @import { Visit } from "../../ui/page.js" */

/**
 * What the screens of a room work with.
 * @typedef {object} Room
 * @property {Game} game
 * @property {GameModule<unknown>} module
 * @property {RoomConnection} connection
 * @property {Fairness} fairness
 * @property {(message: ClientMessage) => Promise<boolean>} ask Send on a person's behalf. True once
 *   the server has done it; false once it has not, and the person has been told why.
 */

/** @param {Visit} visit */
export default async function openRoom(visit) {
  const watching = visit.query.has("watch");
  await Promise.all([
    ...["room", "playing", "playing-wide", "waiting", "overlays"].map((name) =>
      loadStyles(new URL(`./${name}.css`, import.meta.url)),
    ),
    watching ? lookUpGuest().catch(nullIfTransient) : lookUpGuest(),
  ]);
  if (!watching && signedOut) return void fill(visit.element, signedOutPage());
  try {
    if (!watching && !guest) await startAfresh();
  } catch (error) {
    if (!(error instanceof CookiesBlockedError)) throw error;
    const watch = html("a", { class: "ui-button primary", href: "?watch" }, sayOfNet("justWatch"));
    return void fill(visit.element, deadEnd(sayOfNet("cookiesNeeded"), error.message, watch));
  }
  if (!visit.signal.aborted) new RoomPage(visit, watching);
}

/** @param {ClientMessage[]} messages */
function resigns(messages) {
  return messages.some(({ type }) => type === "resign");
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
  #connected = true;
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
        ended: (why) => {
          if (why === "signedOut") noteSignedOut();
          else this.#giveUp(deadEnd(say("noRoom"), say("noRoomHint")));
        },
        unanswered: (messages) =>
          toast(sayOfNet(resigns(messages) ? "resignationUnconfirmed" : "unconfirmed")),
      },
      signal,
    );
    this.#seating = watching ? null : new Seating(this.#connection, this.#fairness);
    guestEvents.addEventListener("rename", () => this.#connection.reopen(), { signal });
    const leaveIfSignedOut = () => signedOut && this.#giveUp(signedOutPage());
    if (guest) guestEvents.addEventListener("change", leaveIfSignedOut, { signal });
    signal.addEventListener("abort", () => this.#screen?.destroy());
  }

  /** @returns {PlayingScreen | null} */
  get #playing() {
    return this.#screen instanceof PlayingScreen ? this.#screen : null;
  }

  /** @param {State} state */
  #receive(state) {
    const first = !this.#state;
    // A device that was signed out while offline comes back as a passer-by.
    if (state.you === null && this.#state?.you != null) lookUpGuest().catch(nullIfTransient);
    this.#state = state;
    // The socket stays open, for the host has yet to hear that their `cancel` is confirmed.
    if (state.closed) return this.#showInstead(deadEnd(say("closed"), say("closedHint")));
    this.#fairness.show(state);
    // Whoever came to watch and found it was their own game is a player from now on.
    if (state.you !== null) this.#seating ??= new Seating(this.#connection, this.#fairness);
    this.#seating?.consider(state);
    if (first) this.#prepare(state).catch((error) => this.#fail(error));
    this.#draw();
  }

  /** @param {State} state */
  async #prepare({ code, game: name }) {
    replaceAddress(`/r/${code}${location.search}`);
    const game = findGame(name);
    if (!game) throw new Error(`This client has no game called ${name}`);
    const connection = this.#connection;
    /** @type {Room["ask"]} */
    const ask = (message) => {
      const done = connection.ask(message);
      this.#showConnection(this.#connected);
      return done;
    };
    const module = await loadTable(game);
    if (connection.closed || this.#state?.closed) return;
    this.#room = { game, module, connection, fairness: this.#fairness, ask };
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
    this.#connected = up;
    const text = resigns(this.#connection.waiting) ? sayOfNet("resigning") : say("reconnecting");
    if (up) fill(this.#banner);
    else if (this.#banner.textContent !== text) fill(this.#banner, html("p", {}, text));
  }

  /** @param {Refusal} refusal */
  #explain({ code, message }) {
    if (code === "room_full" && this.#state) {
      this.#seating?.turnedAway(this.#state);
      this.#draw();
      return;
    }
    const knockIgnored = code === "not_allowed" && this.#state?.you === null;
    const endsThePage = code === "no_such_room" || code === "unauthorized";
    if (!endsThePage && !knockIgnored) toast(message);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#giveUp(brokenPage(error));
    reportError(error);
  }

  /** @param {import("../../lib/dom.js").Child} explanation */
  #giveUp(explanation) {
    this.#connection.close();
    this.#showInstead(explanation);
  }

  /** @param {import("../../lib/dom.js").Child} explanation */
  #showInstead(explanation) {
    this.#connected = true;
    this.#screen?.destroy();
    this.#screen = null;
    this.#room = null;
    fill(this.#banner);
    fill(this.#stage, explanation);
  }
}
