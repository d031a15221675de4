/** The room during and after a game: the table, and the panel beside or below it. */

import { preferenceEvents, preferences } from "../../features/preferences/index.js";
import { playersOf } from "../../features/table/players.js";
import { Table } from "../../features/table/table.js";
import { fill, html } from "../../lib/dom.js";
import { loadModule } from "../../net/loading.js";
import { icon } from "../../ui/icons.js";
import { setTitle } from "../../ui/page.js";
import { toastFailure } from "../../ui/toast.js";
import { Actions } from "./actions.js";
import { Facts } from "./facts.js";
import { copyRoomLink } from "./invitation.js";
import { tellNews } from "./news.js";
import { Questions } from "./questions.js";
import { GameRecord } from "./record.js";
import { Bubbles } from "./remarks.js";
import { describeStatus } from "./status.js";
import { Timers } from "./timers.js";
import { say } from "./words.js";

/** @import { Scene } from "../../games/contract.js" */
/** @import { History, State } from "../../net/protocol.js" */
/** @import { Player } from "../../features/table/plate.js" */
/** @import { RoomCoach } from "./coach.js" */
/** @import { Room } from "./index.js" */

export class PlayingScreen {
  /** The coach's place. It is kept from the first, so that the board never moves to make room. */
  #advice = html("div", { class: "room-advice", hidden: true });
  /** @type {Promise<unknown> | null} */
  #coachComing = null;
  /** @type {RoomCoach | null} */
  #coach = null;
  /** @type {{scene: Scene<unknown>, players: Player[]} | null} */
  #live = null;
  #life = new AbortController();
  #status = html("div", { class: "room-status" });
  /** @type {State | null} */
  #shown = null;
  #bubbles = new Bubbles();
  #timers;
  #questions;
  #facts;
  #room;
  #table;
  #record;
  #actions;

  /**
   * @param {HTMLElement} stage
   * @param {Room} room
   * @param {string} code
   */
  constructor(stage, room, code) {
    const { game, module, connection } = room;
    this.#room = room;
    this.#record = module.listsMoves ? new GameRecord(connection) : null;
    this.#questions = new Questions(room);
    this.#timers = new Timers(connection, () => {
      this.#questions.refresh();
      this.#facts.refresh();
    });
    this.#facts = new Facts(room, this.#questions);
    this.#actions = new Actions(room, code, this.#questions);

    const place = html("div", { class: "room-table" });
    const panel = html(
      "div",
      { class: "room-panel ui-panel" },
      heading(game.title, code),
      this.#facts.element,
      this.#record?.element,
      this.#advice,
      html("div", { class: "room-bar" }, this.#status, this.#actions.review, this.#actions.element),
      this.#actions.gestures,
    );
    const layout = html("div", { class: "room-playing" }, place, panel);
    layout.style.setProperty("--widest", `${game.shape.widest}`);
    fill(stage, this.#questions.element, layout);
    this.#table = new Table(place, game, module, {
      play: (move) => {
        this.#coach?.moveSent();
        connection.play(move);
      },
      guide: () => connection.guide(),
      live: true,
    });
    const { signal } = this.#life;
    preferenceEvents.addEventListener("change", () => this.#showCoach(), { signal });
  }

  /** @param {State} state */
  show(state) {
    const { view, you, turn, legal, last, step, ply, seats } = state;
    const before = this.#shown;
    this.#shown = state;
    if (before && ply < before.ply) this.#table.cut();
    /** @type {Scene<unknown>} */
    const scene = { view, you, bottom: you ?? 0, turn, legal, last, step };
    this.#timers.show(state);
    this.#bubbles.show(state);
    const players = playersOf(state).map((player, seat) => ({
      ...player,
      ...this.#timers.forPlate(seat),
      bubble: this.#bubbles.at(seat),
    }));
    this.#live = { scene, players };
    this.#showCoach();
    this.#showLive();
    for (const part of [this.#actions, this.#questions, this.#facts]) {
      part.show(state);
    }
    this.#record?.follow(state);

    const status = describeStatus(state, scene, this.#room.module);
    const myTurn = you !== null && turn === you && !seats[you].resigned;
    this.#status.classList.toggle("mine", myTurn);
    this.#status.classList.toggle("result", state.status === "over");
    const headline = html("div", {}, html("h2", {}, status.headline), this.#timers.throwIn);
    fill(this.#status, headline, html("p", {}, status.detail));
    setTitle(myTurn ? status.headline : "", this.#room.game.title);
    tellNews(before, state, status, this.#room.module);
  }

  /** @param {number} count */
  showSpectators(count) {
    this.#facts.showSpectators(count);
  }

  /** @param {History} history */
  showHistory(history) {
    this.#record?.replace(history);
  }

  dropMove() {
    this.#table.reset();
    this.#coach?.moveDropped();
  }

  destroy() {
    this.#life.abort();
    this.#coach?.destroy();
    this.#actions.destroy();
    this.#timers.destroy();
    this.#table.destroy();
  }

  #showLive() {
    if (!this.#live || this.#coach?.demonstrating) return;
    this.#table.show(this.#live.scene, this.#live.players);
  }

  #showCoach() {
    const state = this.#shown;
    if (!state) return;
    const wanted = state.coach && preferences.coach;
    this.#advice.hidden = !wanted;
    if (this.#coach) this.#coach.show(wanted ? state : null);
    else if (wanted)
      this.#coachComing ??= this.#fetchCoach(state).catch((error) => {
        this.#coachComing = null;
        toastFailure(error);
      });
  }

  /** @param {State} first Told to the coach too, since I may have moved by the time it comes. */
  async #fetchCoach(first) {
    const { RoomCoach } = await loadModule(import("./coach.js"));
    if (this.#life.signal.aborted) return;
    this.#coach = new RoomCoach(this.#advice, this.#room, {
      table: this.#table,
      players: () => this.#live?.players ?? [],
      resume: () => this.#showLive(),
    });
    this.#coach.show(first);
    this.#showCoach();
  }
}

/**
 * @param {string} title
 * @param {string} code
 */
function heading(title, code) {
  const onclick = () => copyRoomLink(code);
  const label = `${say("room", { code })}: ${say("copy")}`;
  return html(
    "div",
    { class: "room-heading" },
    html("h1", {}, title),
    html("button", { class: "ui-chip fixed", "aria-label": label, onclick }, code, icon("copy")),
  );
}
