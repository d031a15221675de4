/** A tournament's page: entering it, my next game, the rounds and the table. */

import { describeOptions } from "../../features/table/terms.js";
import { crosstable, playerName } from "../../features/tournaments/crosstable.js";
import { say as sayOfTournaments } from "../../features/tournaments/words.js";
import { findGame } from "../../games/registry.js";
import { h, once } from "../../lib/render.js";
import { repeat } from "../../lib/time.js";
import { request } from "../../net/api.js";
import { follow } from "../../net/following.js";
import { guest } from "../../net/guest.js";
import { button, iconButton, linkButton } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { openDialog } from "../../ui/dialog.js";
import { downloadLink } from "../../ui/download-link.js";
import { setTitle } from "../../ui/page.js";
import { rows, SECTION_STYLES, section, top } from "../../ui/sections.js";
import { showInvitation } from "../../ui/sharing.js";
import { askToWithdraw, offerMore } from "./organising.js";
import { roundSection } from "./rounds.js";
import { standingPanel } from "./standing.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { TournamentReport } from "../../net/protocol.js" */

/**
 * What the parts of the page work with.
 * @typedef {object} Tournament
 * @property {TournamentReport} report
 * @property {boolean} organises
 * @property {(method: string, path: string, body?: object) => Promise<void>} ask Below its own
 *   address. The page is up to date by the time that it settles.
 */

export const styles = [SECTION_STYLES, new URL("./tournament.css", import.meta.url)];
export const personal = true;
const TICK_MS = 500;

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openTournament(visit) {
  const code = encodeURIComponent(visit.params.code);
  /** @type {Awaited<ReturnType<typeof follow<TournamentReport>>>} */
  const following = await follow(`tournaments/${code}`, `tournament:${code}`, visit);
  /** @type {{round: number | null}} Null follows the latest. */
  const place = visit.keep({ round: null });
  repeat(() => following.data?.next_round_in != null && visit.redraw(), TICK_MS, visit.signal);

  /** @type {Tournament["ask"]} */
  async function ask(method, path, body) {
    await request(method, `tournaments/${code}${path}`, body);
    // The change has been made, so a failure to read it back is not the asker's.
    await following.refresh().catch(() => {});
  }
  async function invite() {
    const content = showInvitation(await request("GET", `tournaments/${code}/invitation`));
    const hint = say(following.data?.club ? "inviteMembers" : "inviteAnyone");
    openDialog({ title: say("invite"), hint, content });
  }

  return () => {
    const report = following.data;
    const game = report && findGame(report.game);
    if (!report || !game) {
      return deadEnd(
        say("missing"),
        say("missingHint"),
        linkButton(say("toMine"), "/clubs", { primary: true }),
      );
    }
    setTitle(report.name);
    const { status, club, rounds } = report;
    const tournament = { report, ask, organises: report.organisers.includes(guest?.id ?? "") };
    const about = [
      club && [h("a", { href: `/c/${club.code}` }, club.name), " · "],
      describe(report, game),
    ];
    return h(
      "div.ui-page.tournament",
      top(
        report.name,
        about,
        status !== "over" && button(say("invite"), invite, { icon: "share" }),
        linkButton(say("bigScreen"), `/t/${code}/boards`, { icon: "screen" }),
        status !== "over" &&
          tournament.organises &&
          iconButton(say("more"), "more", () => offerMore(tournament), "ui-button"),
      ),
      standingPanel(tournament, Date.now() - following.heardAt),
      rounds.length === 0
        ? entryList(tournament)
        : [h("div.ui-unprinted", roundSection(tournament, place)), tableSection(report, game)],
    );
  };
}

/** @type {(report: TournamentReport, game: Game) => string} */
function describe({ system, double, variants, match_to, clock }, game) {
  const timed = clock.kind === "per_move" ? { per_move: clock.seconds } : clock;
  const terms = describeOptions(game, {
    variants,
    match_to,
    clock: "kind" in timed && timed.kind === "untimed" ? undefined : timed,
  });
  return [game.title, sayOfTournaments(double ? "doubled" : system), terms]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Tournament} tournament */
function entryList(tournament) {
  const items = tournament.report.players.map((player) => {
    const name = playerName(player);
    const remove = () => askToWithdraw(tournament, player);
    const control =
      tournament.organises && iconButton(say("withdrawOther", { name }), "close", remove);
    return h("li.ui-row", { key: player.id }, h("div", h("bdi", name)), control);
  });
  return section(say("players"), null, rows(items, say("nobodyYet")));
}

/** @type {(report: TournamentReport, game: Game) => import("../../lib/render.js").Content} */
function tableSection(report, game) {
  const address = `/api/tournaments/${report.code}`;
  const files = [
    button(say("print"), () => print(), { icon: "print" }),
    downloadLink(say("tableFile"), `${address}/table.csv`),
    game.formats.map((format) =>
      downloadLink(
        say("gamesFile", { format: format.toUpperCase() }),
        `${address}/games?format=${format}`,
      ),
    ),
  ];
  return section(
    sayOfTournaments("table"),
    null,
    once(crosstable, report),
    h("p.tournament-key", report.system !== "round_robin" && `${say("key")} `, say("tieBreaks")),
    h("div.ui-actions", files),
  );
}
