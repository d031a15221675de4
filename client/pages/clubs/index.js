/** My clubs and my tournaments, and making either. */

import { tournamentList } from "../../features/tournaments/list.js";
import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { ensureGuest, guest, renameGuest } from "../../net/guest.js";
import { button, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { rows, SECTION_STYLES, section, top } from "../../ui/sections.js";
import { say } from "./words.js";

/** @import { OwnClubs, OwnTournaments } from "../../net/protocol.js" */

export const title = say("title");
export const styles = [SECTION_STYLES];
export const personal = true;

export default async function openClubs() {
  /** @type {[OwnClubs, OwnTournaments]} */
  const [{ clubs }, { tournaments }] = guest
    ? await Promise.all([request("GET", "me/clubs"), request("GET", "me/tournaments")])
    : [{ clubs: [] }, { tournaments: [] }];
  const items = clubs.map(({ code, name, organiser }) => {
    const words = h("div", h("b", name), organiser && h("small", say("organiser")));
    return h("li", h("a.ui-row", { href: `/c/${code}` }, words, icon("forward")));
  });
  const add = button(say("newClub"), newClub, { icon: "plus" });
  return h(
    "div.ui-page",
    top(title, say("pitch")),
    h(
      "div.ui-columns",
      section(say("clubs"), add, rows(items, say("noClubs"))),
      tournamentList(tournaments, { mayAdd: true, otherwise: say("noTournaments") }),
    ),
  );
}

function newClub() {
  let [name, mine] = ["", guest?.name ?? ""];
  async function act() {
    if ((await ensureGuest()).name !== mine) await renameGuest(mine);
    navigate(`/c/${(await request("POST", "clubs", { name })).code}`);
  }
  openDialog({
    title: say("newClub"),
    hint: say("newClubHint"),
    content: () => [
      textField(say("name"), name, (typed) => (name = typed), { maxlength: 80 }),
      textField(say("yourName"), mine, (typed) => (mine = typed), { maxlength: 32 }),
    ],
    confirm: { label: say("create"), act },
  });
}
