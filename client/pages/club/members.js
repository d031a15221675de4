/** Who is in the club, and what an organiser can do about each. */

import { h } from "../../lib/render.js";
import { guest } from "../../net/guest.js";
import { confirmFirst, offerActions } from "../../ui/choices.js";
import { button, iconButton } from "../../ui/controls.js";
import { rows, section } from "../../ui/sections.js";
import { say } from "./words.js";

/** @import { Member } from "../../net/protocol.js" */
/** @import { Cards } from "./cards.js" */
/** @import { Club } from "./index.js" */

/** @type {(club: Club, cards: Cards) => import("../../lib/render.js").Content} */
export function memberList(club, cards) {
  const items = club.page.members.map((member) => {
    const { id, name, online, organiser, carded } = member;
    const notes = [organiser && say("organiser"), carded && say("carded"), online && say("online")];
    const manage = () => offer(club, member, cards);
    return h(
      "li.ui-row",
      { key: id },
      h("i.club-light", { class: online && "on" }),
      h("div", h("bdi", name), h("small", notes.filter(Boolean).join(" · "))),
      club.organises && iconButton(say("manage", { name }), "more", manage),
    );
  });
  const add = club.organises && button(say("makeCards"), () => cards.ask(club), { icon: "print" });
  const mine = club.page.members.find(({ id }) => id === guest?.id);
  return section(say("memberList"), add, rows(items), mine?.carded && h("p", say("cardedMeans")));
}

/** @type {(club: Club, member: Member, cards: Cards) => void} */
function offer(club, { id, name, organiser, carded }, cards) {
  const appoint = () => club.ask("PATCH", `/members/${id}`, { organiser: !organiser });
  const remove = () => club.ask("DELETE", `/members/${id}`);
  const reissue = () => cards.reissue(club, id);
  offerActions(name, [
    carded && [
      say("newCard"),
      () => confirmFirst(say("newCard"), say("newCardHint"), [say("issue"), reissue]),
    ],
    organiser
      ? [say("demote"), appoint]
      : [
          say("appoint"),
          () =>
            confirmFirst(say("appoint"), say("appointHint", { name }), [
              say("appointNow"),
              appoint,
            ]),
        ],
    id !== guest?.id && [
      say("remove"),
      () => confirmFirst(say("remove"), say("removeHint", { name }), [say("removeNow"), remove]),
    ],
  ]);
}
