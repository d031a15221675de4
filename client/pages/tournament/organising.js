/** The dialogs in which a result is set, a player withdrawn, or the tournament ended. */

import { playerName } from "../../features/tournaments/crosstable.js";
import { navigate } from "../../lib/history.js";
import { guest } from "../../net/guest.js";
import { confirmFirst, offerActions } from "../../ui/choices.js";
import { menu } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { say } from "./words.js";

/** @import { PlayerRow } from "../../net/protocol.js" */
/** @import { Tournament } from "./index.js" */

/** @type {(tournament: Tournament, place: number[], names: string[]) => void} */
export function correct({ report, ask }, [round, board], [white, black]) {
  const results = [
    { value: [1, 0], label: say("wins", { name: white }) },
    { value: [0.5, 0.5], label: say("draw") },
    { value: [0, 1], label: say("wins", { name: black }) },
    { value: [0, 0], label: say("bothLose") },
  ];
  const present = report.rounds[round][board].scores;
  let scores = (results.find(({ value }) => `${value}` === `${present}`) ?? results[0]).value;
  openDialog({
    title: `${white} – ${black}`,
    hint: say(present ? "correctHint" : "stopsGame"),
    content: () => menu(say("result"), results, scores, (value) => (scores = value)),
    confirm: {
      label: say("save"),
      act: () => ask("PUT", `/rounds/${round + 1}/${board + 1}`, { scores }),
    },
  });
}

/** @type {(tournament: Tournament, player: PlayerRow) => unknown} */
export function askToWithdraw({ report, ask }, player) {
  const isMe = player.id === guest?.id;
  const act = () => ask("DELETE", `/players/${player.id}`);
  if (isMe && report.status === "waiting") return act();
  const title = isMe ? say("withdraw") : say("withdrawOther", { name: playerName(player) });
  const hint = say(report.status === "waiting" ? "mayEnterAgain" : "withdrawHint");
  return confirmFirst(title, hint, [say(isMe ? "withdrawNow" : "withdrawOtherNow"), act]);
}

/** @param {Tournament} tournament */
export function offerMore(tournament) {
  const { report, ask } = tournament;
  const active = report.players.filter(({ id, withdrawn }) => !withdrawn && id !== "computer");
  function chooseWhom() {
    let [whom] = active;
    const named = active.map((value) => ({ value, label: playerName(value) }));
    openDialog({
      title: say("withdrawSomeone"),
      hint: say("withdrawHint"),
      content: () => menu(say("player"), named, whom, (value) => (whom = value)),
      confirm: { label: say("withdrawOtherNow"), act: () => ask("DELETE", `/players/${whom.id}`) },
    });
  }
  const isBegun = report.rounds.flat().some(({ scores }) => scores);
  const end = () =>
    ask("DELETE", "").then(
      () => isBegun || navigate(report.club ? `/c/${report.club.code}` : "/clubs"),
    );
  const label = say(isBegun ? "end" : "cancel");
  offerActions(report.name, [
    report.status === "playing" && active.length > 0 && [say("withdrawSomeone"), chooseWhom],
    [
      label,
      () => confirmFirst(label, say(isBegun ? "endHint" : "cancelHint"), [say("confirmEnd"), end]),
    ],
  ]);
}
