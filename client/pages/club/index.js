/** A club's page: who is here, their games, its tournaments, its homework and its tables. */

import { tournamentList } from "../../features/tournaments/list.js";
import { WALL_STYLES, Wall } from "../../features/wall/index.js";
import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { follow } from "../../net/following.js";
import { guest } from "../../net/guest.js";
import { loadModule } from "../../net/loading.js";
import { confirmFirst, offerActions } from "../../ui/choices.js";
import { button, iconButton, linkButton, textField } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { openDialog } from "../../ui/dialog.js";
import { setTitle } from "../../ui/page.js";
import { SECTION_STYLES, section, top } from "../../ui/sections.js";
import { showInvitation } from "../../ui/sharing.js";
import { Cards } from "./cards.js";
import { openHomework } from "./homework.js";
import { askToJoin } from "./joining.js";
import { memberList } from "./members.js";
import { gameTables } from "./tables.js";
import { say } from "./words.js";

/** @import { ClubPage, Invitation } from "../../net/protocol.js" */

/**
 * What the parts of the page work with.
 * @typedef {object} Club
 * @property {ClubPage} page
 * @property {boolean} organises
 * @property {(method: string, path: string, body?: object) => Promise<any>} ask Below the club's
 *   own address. The page is up to date by the time that it settles.
 */

export const styles = [SECTION_STYLES, WALL_STYLES, new URL("./club.css", import.meta.url)];
export const personal = true;

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openClub(visit) {
  const code = encodeURIComponent(visit.params.code);
  // As with a private link, the key leaves the address bar and outlasts a reload.
  const key = location.hash.slice(1) || history.state?.key;
  history.replaceState({ ...history.state, key }, "", location.pathname + location.search);
  /** @type {Awaited<ReturnType<typeof follow<ClubPage>>> | null} */
  const following = guest && (await follow(`clubs/${code}`, `club:${code}`, visit));
  if (!following?.data) return key ? askToJoin(code, key) : notMine();

  /** @type {Club["ask"]} */
  async function ask(method, path, body) {
    const answer = await request(method, `clubs/${code}${path}`, body);
    // The change has been made, so a failure to read it back is not the asker's.
    await following?.refresh().catch(() => {});
    return answer;
  }
  const [wall, cards] = [new Wall(`club_boards:${code}`, visit), new Cards(visit.redraw)];
  const homework = openHomework(code, visit);

  return () => {
    const page = following.data;
    if (!page) return notMine();
    setTitle(page.name);
    if (cards.made.length > 0) return cards.view(page.name);
    const organises = page.members.some(({ id, organiser }) => organiser && id === guest?.id);
    const club = { page, organises, ask };
    const here = page.members.filter(({ online }) => online).length;
    const pairOff = async () => (await loadModule(import("./pairing-off.js"))).pairOff(club);
    return h(
      "div.ui-page.club",
      top(
        page.name,
        `${say("members", { count: page.members.length })} · ${say("here", { count: here })}`,
        organises && button(say("invite"), () => invite(club), { icon: "share", primary: true }),
        organises && button(say("pairOff"), pairOff, { icon: "friends" }),
        iconButton(say("more"), "more", () => offerMore(club), "ui-button"),
      ),
      h(
        "div.ui-columns",
        h(
          "div.club-column",
          tournamentList(page.tournaments, {
            club: page.code,
            mayAdd: organises,
            otherwise: say("noTournaments"),
          }),
          homework(club),
          gameTables(page),
        ),
        memberList(club, cards),
      ),
      // Last, so that a game which starts or ends moves nothing under a finger.
      section(
        say("liveGames"),
        linkButton(say("bigScreen"), `/c/${code}/boards`, { icon: "screen" }),
        wall.rooms?.length ? wall.view() : h("p", say("nobodyPlays")),
      ),
    );
  };
}

function notMine() {
  return deadEnd(
    say("notMine"),
    say("notMineHint"),
    linkButton(say("myClubs"), "/clubs", { primary: true }),
  );
}

/** @param {Club} club */
async function invite({ ask }) {
  /** @type {Invitation} */
  let link = await ask("GET", "/invitation");
  async function replace() {
    link = await ask("POST", "/invitation");
    dialog.redraw();
  }
  const askFirst = () =>
    confirmFirst(say("replaceLink"), say("replaceLinkHint"), [say("replace"), replace]);
  const content = () => [showInvitation(link), button(say("replaceLink"), askFirst)];
  const dialog = openDialog({ title: say("invite"), hint: say("inviteHint"), content });
}

/** @param {Club} club */
function offerMore({ page, organises, ask }) {
  /** @param {string} path */
  const andGo = (path) => () => ask("DELETE", path).then(() => navigate("/clubs"));
  function rename() {
    let { name } = page;
    openDialog({
      title: say("rename"),
      content: () => textField(say("name"), name, (typed) => (name = typed), { maxlength: 80 }),
      confirm: { label: say("save"), act: () => ask("PATCH", "", { name }) },
    });
  }
  const leave = () =>
    confirmFirst(say("leave"), say("leaveHint"), [say("leaveNow"), andGo(`/members/${guest?.id}`)]);
  const close = () => confirmFirst(say("close"), say("closeHint"), [say("closeNow"), andGo("")]);
  offerActions(page.name, [
    organises && [say("rename"), rename],
    [say("leave"), leave],
    organises && [say("close"), close],
  ]);
}
