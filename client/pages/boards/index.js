/** All the boards of a round or a club on one screen, as large as they will go. */

import { points } from "../../features/table/result.js";
import { playerName } from "../../features/tournaments/crosstable.js";
import { describeStage } from "../../features/tournaments/stage.js";
import { bestFit, WALL_STYLES, Wall } from "../../features/wall/index.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { nullIfTransient, request } from "../../net/api.js";
import { follow } from "../../net/following.js";
import { iconButton } from "../../ui/controls.js";
import { missingPage } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { drawQr } from "../../ui/sharing.js";

/** @import { ClubPage, Invitation, TournamentReport } from "../../net/protocol.js" */

const say = catalogue({
  fullScreen: { en: "Full screen", ru: "Во весь экран" },
  nobodyPlays: { en: "Nobody is playing just now.", ru: "Сейчас никто не играет." },
  scanToEnter: { en: "Scan to take part", ru: "Наведите камеру, чтобы участвовать" },
  standings: { en: "Standings", ru: "Положение" },
});

export const styles = [WALL_STYLES, new URL("./boards.css", import.meta.url)];
export const personal = true;

const GAP = 18;
const TALLNESS = 1.24;
/** Below this the boards scroll instead. */
const SMALLEST_SIDE = 150;

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openBoards(visit) {
  const isClub = "club" in visit.params;
  const code = encodeURIComponent(visit.params.club ?? visit.params.tournament);
  const kind = isClub ? "club" : "tournament";
  /** @type {Awaited<ReturnType<typeof follow<ClubPage | TournamentReport>>>} */
  const following = await follow(`${kind}s/${code}`, `${kind}:${code}`, visit);
  if (!following.data) return missingPage();
  const wall = new Wall(`${isClub ? "club" : "round"}_boards:${code}`, visit);
  /** @type {Invitation | null} */
  const invitation = isClub
    ? null
    : await request("GET", `tournaments/${code}/invitation`).catch(nullIfTransient);
  let space = { width: 0, height: 0 };
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    space = { width: contentRect.width + GAP, height: contentRect.height + GAP };
    visit.redraw();
  });
  visit.signal.addEventListener("abort", () => sizes.disconnect());
  document.addEventListener("fullscreenchange", visit.redraw, { signal: visit.signal });
  const fillScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : visit.element.requestFullscreen();

  return () => {
    const { data } = following;
    if (!data) return missingPage();
    setTitle(data.name);
    const report = "rounds" in data ? data : null;
    const { columns, side } = bestFit(wall.rooms?.length ?? 0, space, TALLNESS);
    const fit = side - GAP >= SMALLEST_SIDE && {
      class: "fitted",
      "--columns": columns,
      "--side": `${Math.floor(side - GAP)}px`,
    };
    const empty =
      report?.status === "waiting" && invitation
        ? h("div.boards-empty", drawQr(invitation.qr), h("p", say("scanToEnter")))
        : wall.rooms && h("div.boards-empty", h("p", say("nobodyPlays")));
    return h(
      "div.boards",
      { class: document.fullscreenElement !== null && "full" },
      h(
        "header",
        h("h1", h("a", { href: `/${kind[0]}/${code}` }, data.name)),
        h("p", report && describeStage(report)),
        document.fullscreenEnabled && iconButton(say("fullScreen"), "screen", fillScreen),
      ),
      h(
        "div.boards-space",
        { ...fit, whenDrawn: (box) => sizes.observe(box) },
        wall.rooms?.length ? wall.view() : empty,
      ),
      report && standings(report),
    );
  };
}

/** @param {TournamentReport} report */
function standings({ players, status }) {
  const items = players.map((player, index) =>
    h(
      "li",
      { key: player.id },
      h("span", status === "waiting" ? index + 1 : player.place),
      h("bdi", playerName(player)),
      status !== "waiting" && h("b", points(player.points)),
    ),
  );
  return h("ol.boards-standings", { "aria-label": say("standings"), tabindex: 0 }, items);
}
