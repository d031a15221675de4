/** The room before its game: the invitation, and the countdown to the computer. */

import { seatName } from "../../features/table/players.js";
import { describeTerms } from "../../features/table/terms.js";
import { fill, html } from "../../lib/dom.js";
import { navigate } from "../../lib/history.js";
import { minutesAndSeconds } from "../../lib/time.js";
import { button } from "../../ui/button.js";
import { setTitle } from "../../ui/page.js";
import { copyLink, drawQr } from "../../ui/sharing.js";
import { toastFailure } from "../../ui/toast.js";
import { fetchInvitation, shareLink } from "./invitation.js";
import { isHost } from "./seating.js";
import { say } from "./words.js";

/** @import { Countdown, State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

export class WaitingScreen {
  #title = html("h1");
  #hint = html("p", { class: "waiting-hint" });
  #heading = html("p", { class: "waiting-game" });
  #seats = html("ul", { class: "waiting-seats", "aria-label": say("atTheTable") });
  #clock = html("p", { class: "waiting-clock", role: "timer" });
  #choices = html("div", { class: "waiting-choices" });
  #ticker = setInterval(() => this.#tick(), 250);
  /** @type {(Countdown & {heard: number}) | null} */
  #countdown = null;
  #keepWaiting;
  #fillNow;
  #fillRest;
  #join;
  #cancel;
  #invitation;
  #game;

  /**
   * @param {HTMLElement} stage
   * @param {Room} room
   * @param {string} code
   */
  constructor(stage, { game, ask }, code) {
    this.#keepWaiting = button(say("keepWaiting"), () => ask({ type: "keep_waiting" }));
    this.#fillNow = button(say("fillNow"), () => ask({ type: "fill" }));
    this.#fillRest = button(say("fillRest"), () => ask({ type: "fill" }));
    this.#cancel = button(
      say("cancel"),
      async () => (await ask({ type: "cancel" })) && navigate("/"),
    );
    this.#invitation = invitation(code, game.title);
    this.#game = game;
    this.#join = html("a", { class: "ui-button primary", href: `/r/${code}` }, say("join"));
    fill(this.#choices, this.#keepWaiting, this.#fillNow, this.#fillRest, this.#join, this.#cancel);
    fill(
      stage,
      html(
        "section",
        { class: "waiting ui-panel" },
        html("div", { class: "waiting-head" }, this.#heading, this.#title, this.#hint),
        this.#invitation,
        html("div", { class: "waiting-foot" }, this.#seats, this.#clock, this.#choices),
      ),
    );
    setTitle(code, game.title);
  }

  /** @param {State} state */
  show(state) {
    const { you, countdown, joinable, seats } = state;
    const paired = state.origin === "seek";
    const host = isHost(state) && !paired;
    const invite = seats.length > 2 ? "inviteMany" : "invite";
    this.#heading.textContent = `${this.#game.title} · ${describeTerms(this.#game, state)}`;
    this.#title.textContent = say(host ? invite : "notStarted");
    this.#hint.textContent = say(host ? "inviteHint" : paired ? "pairedHint" : "notStartedHint");
    this.#invitation.hidden = paired;
    this.#cancel.hidden = you === null;
    const sitters = seats.map((seat, index) => {
      const look = { "data-kind": seat.kind, "aria-current": index === you && "true" };
      return html("li", look, html("bdi", {}, seatName(seat, seats)));
    });
    fill(this.#seats, ...sitters);
    this.#keepWaiting.hidden = !host;
    this.#keepWaiting.disabled = !countdown;
    this.#fillNow.hidden = !host || seats.length > 2;
    this.#fillRest.hidden = !host || seats.length === 2;
    this.#join.hidden = you !== null || !joinable;
    this.#countdown = countdown && { ...countdown, heard: Date.now() };
    this.#tick();
  }

  destroy() {
    clearInterval(this.#ticker);
  }

  #tick() {
    const countdown = this.#countdown;
    let text = say("noCountdown");
    if (countdown) {
      const { ms, running, heard } = countdown;
      const time = minutesAndSeconds(running ? ms - (Date.now() - heard) : ms);
      text = say(running ? "computerIn" : "countdownPaused", { time });
    }
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
  }
}

/**
 * @param {string} code
 * @param {string} game Its title.
 */
function invitation(code, game) {
  const qr = html("div", { class: "waiting-qr" });
  const link = html("input", {
    class: "ui-input",
    readonly: true,
    value: `${location.origin}/r/${code}`,
    "aria-label": say("link"),
  });
  link.addEventListener("focus", () => link.select());
  fetchInvitation(code).then((answer) => {
    link.value = answer.url;
    fill(qr, answer.qr.length > 0 && drawQr(answer.qr));
  }, toastFailure);

  const letters = [...code].map((letter) => html("span", {}, letter));
  const canShare = "share" in navigator;
  const sharing = html(
    "div",
    { class: "ui-buttons" },
    button(say("copy"), () => copyLink(link.value), { icon: "copy", primary: !canShare }),
    canShare &&
      button(say("share"), () => shareLink(link.value, game), { icon: "share", primary: true }),
  );
  return html(
    "div",
    { class: "waiting-invitation" },
    html(
      "div",
      { class: "waiting-code", role: "group", "aria-label": say("roomCode") },
      ...letters,
    ),
    qr,
    link,
    sharing,
  );
}
