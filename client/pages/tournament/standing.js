/** The panel that says where the tournament has got to, and what I am to do. */

import { describeStage } from "../../features/tournaments/stage.js";
import { h } from "../../lib/render.js";
import { ensureGuest, guest, renameGuest } from "../../net/guest.js";
import { button, linkButton, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { askToWithdraw } from "./organising.js";
import { say } from "./words.js";

/** @import { TournamentReport } from "../../net/protocol.js" */
/** @import { Tournament } from "./index.js" */

/** @type {(tournament: Tournament, elapsed: number) => import("../../lib/render.js").Content} */
export function standingPanel(tournament, elapsed) {
  const { report, organises, ask } = tournament;
  const { status, players, rounds } = report;
  const me = players.find(({ id }) => id === guest?.id);
  const open = rounds.at(-1)?.filter(({ scores }) => !scores) ?? [];
  const mine = open.find((board) => me && board.players.includes(me.id));
  const isIn = me && !me.withdrawn;
  const start = () => ask("POST", "/start", { round: rounds.length + 1 });
  const startLabel =
    rounds.length > 0 ? say("startRound", { number: rounds.length + 1 }) : say("start");
  return h(
    "section.tournament-standing.ui-panel",
    h(
      "div",
      { role: "status" },
      h("h2", describeStage(report)),
      h("p", describeNext(report, organises, elapsed)),
    ),
    status !== "over" &&
      h(
        "div.ui-actions",
        mine && linkButton(say("toBoard"), `/r/${mine.room}`, { primary: true }),
        !isIn &&
          button(say(me ? "comeBack" : "enter"), () => enter(tournament), { primary: !organises }),
        isIn && button(say("withdraw"), () => askToWithdraw(tournament, me)),
        organises &&
          open.length === 0 &&
          button(startLabel, start, { primary: true, disabled: players.length < 2 }),
      ),
  );
}

/** @type {(report: TournamentReport, organises: boolean, elapsed: number) => string} */
function describeNext({ status, players, rounds, next_round_in: due }, organises, elapsed) {
  const me = players.find(({ id }) => id === guest?.id);
  if (status === "over")
    return me ? say("myPlace", { place: me.place, count: players.length }) : "";
  if (status === "waiting") {
    const what = organises ? "startWhenReady" : me ? "youAreIn" : "enterHint";
    return `${say("entered", { count: players.length })} ${say(what)}`;
  }
  if (me?.withdrawn) return say("youAreOut");
  const open = rounds.at(-1)?.filter(({ scores }) => !scores).length;
  if (open) return say("gamesLeft", { count: open });
  if (due === null && rounds.length > 0) return say(organises ? "onYourWord" : "onTheirWord");
  const seconds = Math.ceil(((due ?? 0) - elapsed) / 1000);
  return seconds > 0 ? say("nextRoundIn", { count: seconds }) : say("pairing");
}

/** @param {Tournament} tournament In a club the name is known already. */
function enter({ report, ask }) {
  const known = report.club || report.players.some(({ id }) => id === guest?.id);
  if (known) return ask("POST", "/players");
  let name = guest?.name ?? "";
  async function act() {
    if ((await ensureGuest()).name !== name) await renameGuest(name);
    await ask("POST", "/players");
  }
  openDialog({
    title: say("enter"),
    content: () =>
      textField(say("nameInTable"), name, (typed) => (name = typed), { maxlength: 32 }),
    confirm: { label: say("enter"), act },
  });
}
