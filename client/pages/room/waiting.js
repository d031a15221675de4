/** The room before its game: the invitation, and the countdown to the computer. */

import { seatName } from "../../features/table/players.js";
import { describeTerms } from "../../features/table/terms.js";
import { navigate } from "../../lib/history.js";
import { h, once } from "../../lib/render.js";
import { button, linkButton } from "../../ui/controls.js";
import { setTitle } from "../../ui/page.js";
import { copyLink, drawQr } from "../../ui/sharing.js";
import { toastFailure } from "../../ui/toast.js";
import { fetchInvitation, plainInvitation, shareLink } from "./invitation.js";
import { isHost } from "./seating.js";
import { describeCountdown } from "./timers.js";
import { say } from "./words.js";

/** @import { Invitation } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

const TICK_MS = 250;

/** @param {Room} room */
export function waitingScreen(room) {
  const { code } = room.state;
  const ticker = setInterval(room.redraw, TICK_MS);
  let address = plainInvitation(code);
  fetchInvitation(code).then((fetched) => {
    address = fetched;
    room.redraw();
  }, toastFailure);
  setTitle(code, room.game.title);
  const destroy = () => clearInterval(ticker);
  return { view: () => waiting(room, address), show: room.redraw, destroy };
}

/**
 * @param {Room} room
 * @param {Invitation} address
 */
function waiting({ game, state, connection, ask }, address) {
  const { code, you, countdown, joinable, seats } = state;
  const paired = state.origin === "seek";
  const host = isHost(state) && !paired;
  const many = seats.length > 2;
  const head = h(
    "div.waiting-head",
    h("p.waiting-game", `${game.title} · ${describeTerms(game, state)}`),
    h("h1", say(!host ? "notStarted" : many ? "inviteMany" : "invite")),
    h("p.waiting-hint", say(host ? "inviteHint" : paired ? "pairedHint" : "notStartedHint")),
  );
  const sitters = seats.map((seat, index) => {
    const look = { "data-kind": seat.kind, "aria-current": index === you && "true" };
    return h("li.one-line", look, h("bdi", seatName(seat, seats)));
  });
  const cancel = async () => (await ask({ type: "cancel" })) && navigate("/");
  const choices = [
    host &&
      button(say("keepWaiting"), () => ask({ type: "keep_waiting" }), { disabled: !countdown }),
    host && button(say(many ? "fillRest" : "fillNow"), () => ask({ type: "fill" })),
    you === null && joinable && linkButton(say("join"), `/r/${code}`, { primary: true }),
    you !== null && button(say("cancel"), cancel),
  ];
  const foot = h(
    "div.waiting-foot",
    h("ul.waiting-seats", { "aria-label": say("atTheTable") }, sitters),
    h("p.waiting-clock", { role: "timer" }, describeCountdown(state, connection.elapsed)),
    h("div.waiting-choices", choices),
  );
  const invite = !paired && once(invitation, address, code, game.title);
  return h("section.waiting.ui-panel", head, invite, foot);
}

/**
 * @param {Invitation} invitation
 * @param {string} code
 * @param {string} game Its title.
 */
function invitation({ url, qr }, code, game) {
  const letters = [...code].map((letter) => h("span", letter));
  const onfocus = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  const canShare = "share" in navigator;
  return h(
    "div.waiting-invitation",
    h("div.waiting-code", { role: "group", "aria-label": say("roomCode") }, letters),
    h("div.waiting-qr", qr.length > 0 && drawQr(qr)),
    h("input.ui-input", { readonly: true, value: url, "aria-label": say("link"), onfocus }),
    h(
      "div.ui-buttons",
      button(say("copy"), () => copyLink(url), { icon: "copy", primary: !canShare }),
      canShare &&
        button(say("share"), () => shareLink(url, game), { icon: "share", primary: true }),
    ),
  );
}
