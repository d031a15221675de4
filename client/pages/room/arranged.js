/** A room that a tournament or a trainer has set: waiting in it, and the way back. */

import { seatName } from "../../features/table/players.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { minutesAndSeconds } from "../../lib/time.js";
import { linkButton } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";

/** @import { State } from "../../net/protocol.js" */

const say = catalogue({
  toTournament: { en: "To the tournament", ru: "К турниру" },
  toClub: { en: "To the club", ru: "В клуб" },
  waitingFor: { en: "Waiting for {names}", ru: "Ждём: {names}" },
  walkoverIn: {
    en: "Whoever has not come in {time} loses the game.",
    ru: "Кто не придёт за {time}, тот проиграет.",
  },
  closesIn: { en: "The board waits for {time} more.", ru: "Доска ждёт ещё {time}." },
  mayLeave: {
    en: "The game starts once both have opened this page. You need not stay.",
    ru: "Партия начнётся, когда оба откроют эту страницу. Ждать здесь не нужно.",
  },
  notPlayed: { en: "This game was not played out", ru: "Эта партия не сыграна" },
  seeTable: {
    en: "The tournament’s table has its result.",
    ru: "Её результат — в таблице турнира.",
  },
  nobodyCame: { en: "Its board has been put away.", ru: "Доску уже убрали." },
});

/** @param {State} state Neither the coach, nor takebacks, nor the computer standing in. */
export function allowsNoHelp({ rated, origin }) {
  return rated || origin === "tournament";
}

/** @type {(state: State, primary?: boolean) => import("../../lib/render.js").Content} */
export function wayBack({ origin, arranged }, primary) {
  const isClass = origin === "class";
  const address = `/${isClass ? "c" : "t"}/${arranged?.by}`;
  return linkButton(say(isClass ? "toClub" : "toTournament"), address, { primary });
}

/** @param {State} state */
export function notPlayedPage(state) {
  const hint = say(state.origin === "class" ? "nobodyCame" : "seeTable");
  return deadEnd(say("notPlayed"), hint, wayBack(state, true));
}

/** @type {(state: State, terms: string, elapsed: number) => import("../../lib/render.js").Content} */
export function waitingForPlayers(state, terms, elapsed) {
  const { seats, you, arranged, origin, clock } = state;
  const names = seats.flatMap(({ reserved_for: name }) => name ?? []).join(", ");
  const time = minutesAndSeconds((arranged?.waits ?? 0) - elapsed);
  const limit = origin === "class" ? "closesIn" : "walkoverIn";
  const sitters = seats.map((seat, index) => {
    const look = { "data-kind": seat.kind, "aria-current": index === you && "true" };
    return h("li.one-line", look, h("bdi", seat.reserved_for ?? seatName(seat, seats)));
  });
  return h(
    "section.waiting.ui-panel",
    h("div.waiting-head", h("p.waiting-game", terms), h("h1", say("waitingFor", { names }))),
    h(
      "div.waiting-foot",
      h("ul.waiting-seats", sitters),
      h(
        "p.waiting-clock",
        { role: "timer" },
        say(clock?.kind === "days" ? "mayLeave" : limit, { time }),
      ),
      h("div.waiting-choices", wayBack(state)),
    ),
  );
}
