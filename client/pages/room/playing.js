/** The room during and after a game: the table, and the panel beside or below it. */

import { preferenceEvents, preferences } from "../../features/preferences/index.js";
import { playSound } from "../../features/sound/index.js";
import { moveList } from "../../features/table/move-list.js";
import { playersOf, sceneOf } from "../../features/table/players.js";
import { Rewind } from "../../features/table/rewind.js";
import { Table } from "../../features/table/table.js";
import { html } from "../../lib/dom.js";
import { h, once } from "../../lib/render.js";
import { repeat } from "../../lib/time.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/controls.js";
import { setTitle } from "../../ui/page.js";
import { announce, toast, toastFailure } from "../../ui/toast.js";
import { aheadOf, describeLapse } from "./ahead.js";
import { CatchUp } from "./catch-up.js";
import { decideAbout, gestures } from "./dialogs.js";
import { Narrator } from "./narrator.js";
import { newsOf } from "./news.js";
import { bar, facts, heading } from "./panel.js";
import { questionFor } from "./questions.js";
import { Remarks } from "./remarks.js";
import { Replay } from "./replay.js";
import { rollsInPanel } from "./rolls.js";
import { browserQuestion, seatQuestion } from "./second-devices.js";
import { describeStatus, isMyTurn } from "./status.js";
import { readTimers } from "./timers.js";
import { WakeLock } from "./wake-lock.js";
import { Wishes } from "./wishes.js";
import { say } from "./words.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { RoomCoach } from "./coach.js" */
/** @import { Room } from "./index.js" */

const TICK_MS = 100;

export class PlayingScreen {
  #place = html("div", { class: "room-table" });
  /** @type {Promise<unknown> | null} */
  #coachComing = null;
  /** @type {RoomCoach | null} */
  #coach = null;
  /** @type {State | null} */
  #shown = null;
  /** @type {Set<number>} The absent seats that I have chosen to wait for. */
  #waitingFor = new Set();
  #warned = false;
  #remarks = new Remarks(() => this.#table.redraw());
  #life = new AbortController();
  #wakeLock = new WakeLock(this.#life.signal);
  #timers;
  #room;
  #table;
  #catchUp;
  #replay;
  #rewind;
  #narrator;
  #wishes;

  /** @param {Room} room */
  constructor(room) {
    const { game, module, connection } = room;
    this.#room = room;
    this.#wishes = new Wishes(room);
    this.#timers = readTimers(room.state, connection);
    /** @param {number} seat */
    const moment = (seat) => ({ ...this.#timers.plates[seat], remark: this.#remarks.at(seat) });
    this.#table = new Table(this.#place, game, module, {
      play: (move) => {
        this.#coach?.moveSent();
        connection.play(move);
        room.redraw();
      },
      choose: (moves) => this.#choose(moves),
      guide: () => connection.guide(),
      live: true,
      moment,
    });
    this.#catchUp = new CatchUp(room, this.#table, () => this.#showGame());
    this.#replay = new Replay(room, this.#place, moment);
    this.#rewind = new Rewind(this.#table, () => {
      this.#showGameIfOnTable();
      room.redraw();
    });
    const { signal } = this.#life;
    addEventListener("keydown", (event) => this.#isWatching && this.#rewind.press(event), {
      signal,
    });
    this.#narrator = new Narrator(game, signal);
    for (const type of ["pointerdown", "keydown"]) {
      this.#place.addEventListener(type, () => this.#catchUp.skip(), { capture: true, signal });
    }
    preferenceEvents.addEventListener("change", () => this.show(), { signal });
    repeat(() => this.#tick(), TICK_MS, signal);
  }

  view() {
    const room = this.#room;
    const { absent, throwIn } = this.#timers;
    const panel = h(
      "div.room-panel.table-panel.ui-panel",
      heading(room),
      room.naming.view(room.state),
      facts(room, absent[0]),
      room.module.listsMoves && once(moveList, room.history.moves),
      room.module.rollIn && rollsInPanel(room),
      // The coach's place is kept before the coach comes, so that the board never moves for it.
      this.#coachWanted && h("div.room-advice", this.#coach?.view()),
      this.#isWatching
        ? bar(room, throwIn, this.#rewind.caption, this.#rewind.tools())
        : bar(room, throwIn, this.#replay.caption ?? this.#catchUp.caption, this.#replay.button()),
      h("div.room-gestures", gestures(room)),
    );
    return [
      h("div.room-question", { role: "status" }, this.#question()),
      h("div.room-playing", { "--widest": room.game.shape.widest }, this.#place, panel),
    ];
  }

  /** Take in the room's latest state, and draw it. */
  show() {
    const { state, game, module, connection } = this.#room;
    const before = this.#shown;
    this.#shown = state;
    if (before && state.ply < before.ply) this.#table.cut();
    this.#timers = readTimers(state, connection);
    for (const seat of this.#waitingFor) {
      if (state.seats[seat].grace === undefined) this.#waitingFor.delete(seat);
    }
    this.#remarks.hear(state);
    if (module.listsMoves || module.rollIn) this.#room.history.follow(state);
    this.#tellCoach();
    this.#catchUp.follow(before, state);
    this.#replay.follow(before, state);
    this.#rewind.follow(state);
    if (!this.#isWatching && this.#rewind.ply !== null) this.#rewind.step(Infinity);
    this.#wakeLock.follow(state);
    this.#room.redraw();
    this.#showGameIfOnTable();
    this.#wishes.tell();
    const lapse = describeLapse(before, state, module);
    if (lapse) toast(lapse);

    const status = describeStatus(state, module);
    setTitle(isMyTurn(state) ? status.headline : "", game.title);
    this.#narrator.follow(before, state, status);
    for (const { sound, notice, spoken } of newsOf(before, state, status, module)) {
      if (sound) playSound(sound);
      if (notice) toast(notice);
      if (spoken) announce(spoken);
    }
  }

  dropMove() {
    this.#table.reset();
    this.#coach?.moveDropped();
    this.#room.redraw();
  }

  destroy() {
    this.#life.abort();
    this.#catchUp.stop();
    this.#replay.stop();
    this.#coach?.destroy();
    this.#room.closeDialog();
    this.#table.destroy();
  }

  get #isWatching() {
    return this.#room.state.you === null;
  }

  get #coachWanted() {
    return this.#room.state.coach && preferences.coach;
  }

  #showGame() {
    const { state, connection } = this.#room;
    const ahead = aheadOf(state, connection.waiting);
    this.#table.show({ ...sceneOf(state), ahead }, playersOf(state));
  }

  #showGameIfOnTable() {
    const showsPast = this.#catchUp.caption || this.#rewind.caption;
    if (!this.#coach?.demonstrating && !showsPast) this.#showGame();
  }

  /** @param {string[]} moves */
  async #choose(moves) {
    const heard = this.#room.ask({ type: "choose", seen: this.#room.state.step, moves });
    this.#showGame();
    if (!(await heard) && !this.#life.signal.aborted) this.#showGameIfOnTable();
  }

  /** The server has answered something that I asked, or the line has changed. */
  connectionChanged() {
    if (this.#shown?.ahead) this.#showGameIfOnTable();
  }

  #question() {
    const room = this.#room;
    const absent = this.#timers.absent.find((seat) => !this.#waitingFor.has(seat));
    const ofTheGame = questionFor(room.state, absent, {
      ...room,
      waitFor: (seat) => this.#waitingFor.add(seat),
      decideAbout: (seat) => decideAbout(room, seat),
    });
    const question =
      seatQuestion(room) ?? ofTheGame ?? browserQuestion(room) ?? this.#wishes.offer();
    if (!question) return null;
    const { text, no, yes } = question;
    const arrival = { key: text, whenDrawn: () => playSound("notice") };
    return h(
      "div.ui-panel",
      arrival,
      h("p", text),
      button(...no),
      button(...yes, { primary: true }),
    );
  }

  /** Most ticks change no reading, and draw nothing. */
  #tick() {
    const { state, connection, redraw } = this.#room;
    const timers = readTimers(state, connection);
    const mine = state.you === null ? undefined : timers.plates[state.you].clock;
    if (mine?.running) this.#warn(mine.low);
    if (JSON.stringify(timers) === JSON.stringify(this.#timers)) return;
    this.#timers = timers;
    this.#table.redraw();
    this.#replay.table?.redraw();
    redraw();
  }

  /** @param {boolean} low */
  #warn(low) {
    if (low && !this.#warned) {
      playSound("lowTime");
      announce(say("lowTime"));
    }
    this.#warned = low;
  }

  #tellCoach() {
    const { state } = this.#room;
    if (this.#coach) this.#coach.show(this.#coachWanted ? state : null);
    else if (this.#coachWanted) {
      this.#coachComing ??= this.#fetchCoach(state).catch((error) => {
        this.#coachComing = null;
        toastFailure(error);
      });
    }
  }

  /** @param {State} first Told to the coach too, since I may have moved by the time it comes. */
  async #fetchCoach(first) {
    const { RoomCoach } = await loadModule(import("./coach.js"));
    if (this.#life.signal.aborted) return;
    this.#coach = new RoomCoach(this.#room, { table: this.#table, resume: () => this.#showGame() });
    this.#coach.show(first);
    this.#tellCoach();
    this.#room.redraw();
  }
}
