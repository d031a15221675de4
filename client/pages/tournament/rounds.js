/** One round's boards, with their results. */

import { tool } from "../../features/table/tool.js";
import { playerName, scoreOn } from "../../features/tournaments/crosstable.js";
import { h } from "../../lib/render.js";
import { guest } from "../../net/guest.js";
import { iconButton } from "../../ui/controls.js";
import { rows } from "../../ui/sections.js";
import { correct } from "./organising.js";
import { say } from "./words.js";

/**
 * @param {import("./index.js").Tournament} tournament
 * @param {{round: number | null}} place Changed as the person turns to another round.
 */
export function roundSection(tournament, place) {
  const { rounds, players } = tournament.report;
  const latest = rounds.length - 1;
  const shown = Math.min(place.round ?? latest, latest);
  const names = new Map(players.map((player) => [player.id, playerName(player)]));
  const items = rounds[shown].map((board, index) => {
    const [white, black] = board.players.map((id) => names.get(id) ?? "");
    const isBye = board.players.length === 1;
    const score = board.scores ? [0, 1].map((seat) => scoreOn(board, seat)).join(" : ") : "–";
    const cells = isBye
      ? [h("bdi", white), h("span"), h("span.tournament-bye", say("bye"))]
      : [
          h("bdi", white),
          h("b", score, board.corrected && h("span", { title: say("corrected") }, "*")),
          h("bdi", black),
        ];
    const amend = () => correct(tournament, [shown, index], [white, black]);
    return h(
      "li.tournament-board",
      {
        key: `${shown} ${index}`,
        "aria-current": board.players.includes(guest?.id ?? "") && "true",
      },
      h(board.room ? "a" : "div", { href: board.room && `/r/${board.room}?watch` }, cells),
      tournament.organises &&
        (isBye ? h("i") : iconButton(say("setResult", { white, black }), "pencil", amend)),
    );
  });
  /** @type {(label: string, picture: "back" | "forward", to: number) => ReturnType<typeof tool>} */
  const turn = (label, picture, to) =>
    tool(label, picture, () => (place.round = to === latest ? null : to), {
      disabled: !rounds[to],
    });
  const turning = latest > 0 && [
    turn(say("earlier"), "back", shown - 1),
    turn(say("later"), "forward", shown + 1),
  ];
  const heading = h(
    "header",
    h("h2", say("round", { number: shown + 1 })),
    h("div.ui-actions", turning),
  );
  return h("section.ui-section", heading, rows(items));
}
