/** The room before its game: the invitation, and the countdown to the computer. */

import { offerNotifications } from "../../features/notifications/offer.js";
import { seatName } from "../../features/table/players.js";
import { describeTerms } from "../../features/table/terms.js";
import { navigate } from "../../lib/history.js";
import { h, once } from "../../lib/render.js";
import { button, linkButton } from "../../ui/controls.js";
import { setTitle } from "../../ui/page.js";
import { copyLink, drawQr } from "../../ui/sharing.js";
import { toastFailure } from "../../ui/toast.js";
import { isAcrossDays } from "./across-days.js";
import { waitingForPlayers } from "./arranged.js";
import { fetchInvitation, plainInvitation, shareLink } from "./invitation.js";
import { isHost } from "./seating.js";
import { carryButton } from "./second-devices.js";
import { describeCountdown } from "./timers.js";
import { say } from "./words.js";

/** @import { Invitation } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

const TICK_MS = 250;

const offerToTell = () => offerNotifications("offerFriend");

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
  if (room.state.origin === "challenge" && isHost(room.state)) offerToTell();
  const destroy = () => clearInterval(ticker);
  return { view: () => waiting(room, address), show: room.redraw, destroy };
}

/**
 * @param {Room} room
 * @param {Invitation} address
 */
function waiting({ game, state, connection, naming, ask }, address) {
  const { code, you, countdown, joinable, seats } = state;
  const terms = `${game.title} · ${describeTerms(game, state)}`;
  if (state.arranged) return waitingForPlayers(state, terms, connection.elapsed);
  const paired = state.origin === "seek";
  const host = isHost(state) && !paired;
  const many = seats.length > 2;
  const awaited = host ? seats.find((seat) => seat.reserved_for)?.reserved_for : undefined;
  const unhurried = isAcrossDays(state) && !countdown;
  const forPeopleOnly = state.rated || state.origin === "challenge";
  const [title, hint] = introduction(state, host, awaited);
  const head = h(
    "div.waiting-head",
    h("p.waiting-game", terms),
    h("h1", title),
    h("p.waiting-hint", hint),
  );
  const sitters = seats.map((seat, index) => {
    const look = { "data-kind": seat.kind, "aria-current": index === you && "true" };
    return h("li.one-line", look, h("bdi", seat.reserved_for ?? seatName(seat, seats)));
  });
  const cancel = async () => (await ask({ type: "cancel" })) && navigate("/");
  const choices = [
    host &&
      !unhurried &&
      !forPeopleOnly &&
      button(say("keepWaiting"), () => ask({ type: "keep_waiting" }), { disabled: !countdown }),
    // A large table would never start if one friend too few came.
    host &&
      (many || !unhurried) &&
      !forPeopleOnly &&
      button(say(many ? "fillRest" : "fillNow"), () => ask({ type: "fill" })),
    carryButton(state),
    you === null && joinable && linkButton(say("join"), `/r/${code}`, { primary: true }),
    you !== null && unhurried && linkButton(say("leaveForNow"), "/"),
    you !== null && button(say("cancel"), cancel),
  ];
  const foot = h(
    "div.waiting-foot",
    h("ul.waiting-seats", { "aria-label": say("atTheTable") }, sitters),
    !unhurried &&
      h("p.waiting-clock", { role: "timer" }, describeCountdown(state, connection.elapsed)),
    h("div.waiting-choices", choices),
  );
  const invite = !paired && once(invitation, address, code, game.title);
  return h("section.waiting.ui-panel", head, invite, naming.view(state), foot);
}

/**
 * @param {Room["state"]} state
 * @param {boolean} host
 * @param {string | null | undefined} name Of the one whom I have challenged.
 * @returns {[title: string, hint: string]}
 */
function introduction(state, host, name) {
  const mayLeave = isAcrossDays(state) && !state.countdown;
  if (name) {
    return [say("challenged", { name }), say(mayLeave ? "challengeMayLeave" : "challengeHint")];
  }
  if (host) {
    const hint = mayLeave ? "inviteMayLeave" : state.rated ? "inviteRated" : "inviteHint";
    return [say(state.seats.length > 2 ? "inviteMany" : "invite"), say(hint)];
  }
  if (mayLeave && state.you !== null) return [say("seatKept"), say("seatKeptHint")];
  return [say("notStarted"), say(state.origin === "seek" ? "pairedHint" : "notStartedHint")];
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
      button(say("copy"), () => copyLink(url).then(offerToTell), {
        icon: "copy",
        primary: !canShare,
      }),
      canShare &&
        button(say("share"), () => shareLink(url, game).then(offerToTell), {
          icon: "share",
          primary: true,
        }),
    ),
  );
}
