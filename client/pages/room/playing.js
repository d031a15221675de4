/** The room during and after a game: the table, and the panel beside or below it. */

import { fill, html } from "../../lib/dom.js";
import { playersOf, seatName } from "../../table/players.js";
import { Table } from "../../table/table.js";
import { setTitle } from "../../ui/header.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/toast.js";
import { Actions } from "./actions.js";
import { Doorbell } from "./doorbell.js";
import { copyLink, fetchInvitation } from "./invitation.js";
import { GameRecord } from "./record.js";
import { describeStatus } from "./status.js";
import { say } from "./words.js";

/** @import { Scene } from "../../games/contract.js" */
/** @import { History, State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */
/** @import { Status } from "./status.js" */

export class PlayingScreen {
  #status = html("div", { class: "room-status" });
  /** @type {State | null} */
  #shown = null;
  #room;
  #table;
  #record;
  #actions;
  #doorbell;

  /**
   * @param {HTMLElement} stage
   * @param {Room} room
   * @param {string} code
   */
  constructor(stage, room, code) {
    const { game, module, connection, ask } = room;
    this.#room = room;
    this.#record = module.listsMoves ? new GameRecord(connection) : null;
    this.#actions = new Actions(ask);
    this.#doorbell = new Doorbell(ask);

    const place = html("div", { class: "room-table" });
    const panel = html(
      "div",
      { class: "room-panel ui-panel" },
      heading(game.title, code),
      this.#record?.element,
      html("div", { class: "room-bar" }, this.#status, this.#actions.element),
    );
    const layout = html("div", { class: "room-playing" }, place, panel);
    layout.style.setProperty("--widest", `${game.shape.widest}`);
    fill(stage, this.#doorbell.element, layout);
    this.#table = new Table(place, game, module, {
      play: (move) => connection.play(move),
      guide: () => connection.guide(),
    });
  }

  /** @param {State} state */
  show(state) {
    const { view, you, turn, legal, last, step } = state;
    /** @type {Scene<unknown>} */
    const scene = { view, you, bottom: you ?? 0, turn, legal, last, step };
    const players = playersOf(state).map((player, seat) =>
      state.seats[seat].rematch && !player.computer && !player.away
        ? { ...player, note: seat === you ? player.note : say("wantsRematch") }
        : player,
    );
    this.#table.show(scene, players);
    this.#record?.follow(state);
    this.#actions.show(state);
    this.#doorbell.show(state);

    const status = describeStatus(state, scene, this.#room.module);
    const myTurn = you !== null && turn === you;
    this.#status.classList.toggle("mine", myTurn);
    this.#status.classList.toggle("result", state.status === "over");
    fill(this.#status, html("h2", {}, status.headline), html("p", {}, status.detail));
    setTitle(myTurn ? status.headline : "", this.#room.game.title);
    this.#narrate(state, status);
    this.#shown = state;
  }

  /** @param {History} history */
  showHistory(history) {
    this.#record?.replace(history);
  }

  dropMove() {
    this.#table.reset();
  }

  destroy() {
    this.#actions.destroy();
    this.#table.destroy();
  }

  /**
   * @param {State} state
   * @param {Status} status
   */
  #narrate({ step, ply, last, seats, you, turn, result }, { headline, detail }) {
    const before = this.#shown;
    if (last && before && ply !== before.ply) {
      const move = this.#room.module.describeMove(last.move);
      announce(say("moved", { name: seatName(seats[last.seat]), move }));
    }
    const news = result ? !before?.result : turn === you && step !== before?.step;
    if (news) announce(`${headline}. ${detail}`);
    seats.forEach((seat, index) => {
      if (index === you || !seat.rematch || before?.seats[index].rematch) return;
      announce(say("moved", { name: seatName(seat), move: say("wantsRematch") }));
    });
  }
}

/**
 * @param {string} title
 * @param {string} code
 */
function heading(title, code) {
  const onclick = async () => copyLink((await fetchInvitation(code)).url);
  const label = `${say("room", { code })}: ${say("copy")}`;
  return html(
    "div",
    { class: "room-heading" },
    html("h1", {}, title),
    html("button", { class: "ui-chip fixed", "aria-label": label, onclick }, code, icon("copy")),
  );
}
