/** A tournament's table: by rounds, or in a round robin by opponents. */

import { h } from "../../lib/render.js";
import { guest } from "../../net/guest.js";
import { table } from "../../ui/sections.js";
import { points } from "../table/result.js";
import { say as sayAtTable } from "../table/words.js";
import { say } from "./words.js";

/** @import { Board, PlayerRow, TournamentReport } from "../../net/protocol.js" */

/** @typedef {{round: number, board: Board, seat: number}} Encounter */

/** @param {Pick<PlayerRow, "id" | "name">} player */
export function playerName({ id, name }) {
  if (id === "computer") return sayAtTable("computer");
  return id.startsWith("gone-") ? sayAtTable("deleted") : name;
}

/** @type {(board: Board, seat: number) => string} A walkover is a sign, as on paper. */
export function scoreOn({ scores, walkover, corrected }, seat) {
  if (!scores) return "·";
  return walkover && !corrected ? "−+"[scores[seat]] : points(scores[seat]);
}

/** @type {(report: TournamentReport) => Map<string, Encounter[]>} By player's id. */
export function encounters({ players, rounds }) {
  /** @type {Map<string, Encounter[]>} */
  const found = new Map(players.map(({ id }) => [id, []]));
  for (const [round, boards] of rounds.entries()) {
    for (const board of boards) {
      for (const [seat, id] of board.players.entries()) found.get(id)?.push({ round, board, seat });
    }
  }
  return found;
}

/** @param {TournamentReport} report */
export function crosstable(report) {
  const { players, rounds, system } = report;
  const [played, isGrid] = [encounters(report), system === "round_robin"];
  const numbers = new Map(players.map(({ id }, index) => [id, index + 1]));
  const columns = [...(isGrid ? players : rounds).keys()];

  /** @param {Encounter} encounter */
  function entry({ board, seat }) {
    const rival = board.players[1 - seat];
    if (!rival) return h("span", { title: say("satOut") }, board.scores?.[0] ? "1" : "–");
    const against =
      !isGrid && h("small", `${numbers.get(rival)}${say(seat ? "asBlack" : "asWhite")}`);
    const look = {
      "data-score": board.scores?.[seat],
      href: board.room && `/r/${board.room}?watch`,
    };
    return h(board.room ? "a" : "span", look, against, scoreOn(board, seat));
  }
  const body = players.map((player, row) => {
    const cells = columns.map((column) => {
      const shown = played.get(player.id)?.filter(({ round, board, seat }) => {
        return isGrid ? board.players[1 - seat] === players[column].id : round === column;
      });
      return isGrid && column === row ? h("td.own", "×") : h("td.game", shown?.map(entry));
    });
    return h(
      "tr",
      {
        key: player.id,
        class: player.withdrawn && "out",
        "aria-current": player.id === guest?.id && "true",
      },
      h("td", row + 1),
      h("th.name", { scope: "row" }, h("bdi", playerName(player))),
      h("td", h("b", points(player.points))),
      cells,
      h("td", points(player.buchholz)),
      h("td", quarters(player.sonneborn_berger)),
      h("td", player.place),
    );
  });
  const headings = [
    h("th", say("number")),
    h("th.name", say("player")),
    h("th", say("points")),
    columns.map((column) => h("th", column + 1)),
    h("th", say("buchholz")),
    h("th", say("berger")),
    h("th", say("place")),
  ];
  return h("div.crosstable", table(say("table"), headings, body));
}

/** @param {number} score */
function quarters(score) {
  return score % 1 ? `${Math.floor(score) || ""}${"¼½¾"[(score % 1) * 4 - 1]}` : `${score}`;
}
