/** A room's page: the invitation until the seats are taken, then the table. */

import { offerNotifications } from "../../features/notifications/offer.js";
import { loadTable } from "../../features/table/table.js";
import { loadTalkStyles } from "../../features/talk/lines.js";
import { TALLY_STYLES } from "../../features/tallies/index.js";
import { findGame } from "../../games/registry.js";
import { replaceAddress } from "../../lib/history.js";
import { h } from "../../lib/render.js";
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
import { linkButton } from "../../ui/controls.js";
import { brokenPage, deadEnd } from "../../ui/dead-end.js";
import { openDialog } from "../../ui/dialog.js";
import { signedOutPage } from "../../ui/signed-out.js";
import { toast } from "../../ui/toast.js";
import { notPlayedPage } from "./arranged.js";
import { Chat } from "./chat.js";
import { declinedPage } from "./declined.js";
import { Fairness } from "./fairness.js";
import { beforeSitting } from "./house-rules.js";
import { MoveHistory } from "./move-history.js";
import { Naming } from "./naming.js";
import { followMyRooms } from "./next-game.js";
import { namedBySide } from "./one-device.js";
import { PlayingScreen } from "./playing.js";
import { Seating } from "./seating.js";
import { waitingScreen } from "./waiting.js";
import { say } from "./words.js";

/** @import { GameModule } from "../../games/contract.js" */
/** @import { Game } from "../../games/registry.js" */
/** @import { ClientMessage, Refusal, State } from "../../net/protocol.js" */
/** @import { Content } from "../../lib/render.js" */
/** @import { DialogOptions } from "../../ui/dialog.js" */
/** @import { Visit } from "../../ui/page.js" */

/**
 * What the screens of a room work with.
 * @typedef {object} Room
 * @property {Game} game
 * @property {GameModule<unknown>} module
 * @property {State} state The one on screen.
 * @property {RoomConnection} connection
 * @property {Fairness} fairness
 * @property {Chat} chat
 * @property {Naming} naming
 * @property {MoveHistory} history Kept up only in a game whose moves are listed.
 * @property {(message: ClientMessage) => Promise<boolean>} ask Send on a person's behalf. True once
 *   the server has done it; false once it has not, and the person has been told why.
 * @property {() => Promise<boolean>} askForRematch
 * @property {(options: DialogOptions, applies?: (state: State) => boolean) => AbortSignal} openDialog
 *   It is drawn again with each state, and closed by the first to which it no longer applies. The
 *   signal tells when it has closed.
 * @property {() => void} closeDialog
 * @property {() => void} redraw
 */

const SHEETS = [
  "room",
  "playing",
  "playing-wide",
  "waiting",
  "overlays",
  "replay",
  "naming",
  "rolls",
  "house-rules",
];

/** @param {Visit} visit */
export default async function openRoom(visit) {
  const watching = visit.query.has("watch");
  await Promise.all([
    // Ahead of the first state, since a board measures the space that they give it.
    ...SHEETS.map((name) => loadStyles(new URL(`./${name}.css`, import.meta.url))),
    loadTalkStyles(),
    loadStyles(TALLY_STYLES),
    watching ? lookUpGuest().catch(nullIfTransient) : lookUpGuest(),
  ]);
  if (!watching && signedOut) return signedOutPage();
  try {
    if (!watching && !guest) await startAfresh();
  } catch (error) {
    if (!(error instanceof CookiesBlockedError)) throw error;
    const watch = linkButton(sayOfNet("justWatch"), "?watch", { primary: true });
    return deadEnd(sayOfNet("cookiesNeeded"), error.message, watch);
  }
  if (visit.signal.aborted) return;
  const page = new RoomPage(visit, watching);
  return () => page.view();
}

/** @param {ClientMessage[]} messages */
function resigns(messages) {
  return messages.some(({ type }) => type === "resign");
}

/** @type {(before: State, state: State) => boolean} I have just moved, in a game across days. */
function beginsLongWait(before, { status, clock, you, turn, seats }) {
  const moved = you !== null && before.turn === you && turn !== null && turn !== you;
  const acrossDays = clock !== null && "days" in clock;
  return status === "playing" && moved && acrossDays && seats[turn].kind === "human";
}

class RoomPage {
  /** @type {State | null} */
  #state = null;
  /** @type {Room | null} */
  #room = null;
  /** @type {ReturnType<typeof waitingScreen> | PlayingScreen | null} */
  #screen = null;
  /** @type {Content} Why there is no room to show. */
  #deadEnd = null;
  /** @type {(ReturnType<typeof openDialog> & {applies: (state: State) => boolean}) | null} */
  #dialog = null;
  #fairness = new Fairness(() => this.#redraw());
  #chat = new Chat(() => this.#redraw());
  #signal;
  #redraw;
  #seating;
  #connection;

  /**
   * @param {Visit} visit
   * @param {boolean} watching
   */
  constructor({ params, signal, redraw }, watching) {
    this.#redraw = redraw;
    this.#signal = signal;
    this.#connection = new RoomConnection(
      params.code,
      {
        state: (state) => this.#receive(state),
        history: (history) => {
          this.#room?.history.replace(history);
          this.#dialog?.redraw();
          redraw();
        },
        chat: (line) => this.#chat.receive(line),
        changed: () => {
          this.#playing?.connectionChanged();
          redraw();
          this.#chat.dialog?.redraw();
        },
        refused: (refusal) => this.#explain(refusal),
        moveDropped: () => this.#playing?.dropMove(),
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
    followMyRooms(redraw, signal);
    guestEvents.addEventListener("rename", () => this.#connection.reopen(), { signal });
    const leaveIfSignedOut = () => signedOut && this.#giveUp(signedOutPage());
    if (guest) guestEvents.addEventListener("change", leaveIfSignedOut, { signal });
    signal.addEventListener("abort", () => this.#screen?.destroy());
  }

  view() {
    const { status, step } = (this.#screen && this.#room?.state) ?? {};
    const screen = this.#seating?.reading ? this.#rulesFirst() : this.#screen?.view();
    const content = this.#deadEnd ?? screen ?? h("p.room-opening", say("opening"));
    const notice = resigns(this.#connection.waiting) ? sayOfNet("resigning") : say("reconnecting");
    const offline = !this.#connection.online && !this.#deadEnd;
    return [
      h("div.room", { "data-status": status, "data-step": step }, content),
      h("div.room-connection", { role: "status" }, offline && h("p", { key: notice }, notice)),
    ];
  }

  #rulesFirst() {
    const [room, seating] = [this.#room, this.#seating];
    if (!room || !seating) return null;
    return beforeSitting(room, () => {
      seating.reading = false;
      if (this.#state) this.#receive(this.#state);
    });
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
    if (this.#state && beginsLongWait(this.#state, state)) offerNotifications("offerMove");
    this.#state = state;
    if (state.declined) return this.#showInstead(this.#deadEnd ?? declinedPage(this.#room?.state));
    // The socket stays open, for the host has yet to hear that their `cancel` is confirmed.
    if (state.closed && state.arranged) return this.#showInstead(notPlayedPage(state));
    if (state.closed) return this.#showInstead(deadEnd(say("closed"), say("closedHint")));
    this.#chat.follow(state);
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
    const module = await loadTable(game);
    const [state, connection, fairness] = [this.#state, this.#connection, this.#fairness];
    if (!state || state.closed || connection.closed) return;
    /** @type {Room["ask"]} */
    const ask = (message) => {
      const done = connection.ask(message);
      this.#redraw();
      return done;
    };
    this.#room = {
      game,
      module,
      state,
      connection,
      fairness,
      chat: this.#chat,
      naming: new Naming(),
      history: new MoveHistory(connection, module.rollIn),
      ask,
      askForRematch: () => ask({ type: "rematch", entropy: fairness.contribute() }),
      openDialog: (options, applies = () => true) => {
        this.#dialog = { ...openDialog(options), applies };
        return this.#dialog.closed;
      },
      closeDialog: () => this.#dialog?.close(),
      redraw: this.#redraw,
    };
    this.#draw();
  }

  #draw() {
    const [state, room] = [this.#state, this.#room];
    if (!state || !room || this.#signal.aborted) return;
    if (this.#seating?.reading) return this.#redraw();
    const waiting = state.status === "waiting";
    // An invitation would only flash by on the way to a seat, or to a game with the computer.
    if (waiting && (this.#seating?.pending || state.countdown?.ms === 0)) return;
    room.state = namedBySide(state, room.game);
    if (!this.#screen || waiting === Boolean(this.#playing)) {
      this.#screen?.destroy();
      this.#screen = waiting ? waitingScreen(room) : new PlayingScreen(room);
    }
    room.naming.follow(state);
    this.#screen.show();
    this.#chat.dialog?.redraw();
    if (this.#dialog?.applies(state)) this.#dialog.redraw();
    else room.closeDialog();
  }

  /** @param {Refusal} refusal */
  #explain({ code, message }) {
    this.#chat.refusal = message;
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

  /** @param {Content} explanation */
  #giveUp(explanation) {
    this.#connection.close();
    this.#showInstead(explanation);
  }

  /** @param {Content} explanation */
  #showInstead(explanation) {
    this.#chat.dialog?.close();
    this.#screen?.destroy();
    [this.#screen, this.#room, this.#deadEnd] = [null, null, explanation];
    this.#redraw();
  }
}
