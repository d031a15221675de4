/** The table's dialogs: its menu, resigning, and what to do about someone who stays away. */

import { setPreference } from "../../features/preferences/index.js";
import { openPreferences } from "../../features/preferences/open.js";
import { inCompany } from "../../features/table/players.js";
import { h } from "../../lib/render.js";
import { loadModule } from "../../net/loading.js";
import { button, linkButton } from "../../ui/controls.js";
import { allowsNoHelp, wayBack } from "./arranged.js";
import { say as sayOfRules, showHouseRules } from "./house-rules.js";
import { copyRoomLink } from "./invitation.js";
import { nextSteps } from "./next-step.js";
import { confirmDraw, confirmSideResigning, say as sayToBoth } from "./one-device.js";
import { findOpponent, hasOpponents, say as sayOfOpponents, showOpponents } from "./opponents.js";
import { rematchLabel } from "./questions.js";
import { say as sayOfRolls, showRolls } from "./rolls.js";
import { isHost } from "./seating.js";
import { deviceItems } from "./second-devices.js";
import { describeStake, isInPlay } from "./status.js";
import { readTimers } from "./timers.js";
import { say } from "./words.js";

/** @import { OfferKind } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */

/**
 * Offering and resigning: in the menu, and also in the panel where there is room.
 * @param {Room} room
 */
export function gestures(room, item = button) {
  const { state, game } = room;
  if (!isInPlay(state)) return [];
  const company = inCompany(state);
  /** @type {(kind: OfferKind, label: string, icon: "half" | "undo") => ReturnType<typeof item>} */
  const offer = (kind, label, icon) => {
    const disabled = !state.may_offer.includes(kind);
    return item(label, () => room.ask({ type: "offer", kind }), { icon, disabled });
  };
  const disabled = state.resigning_gives === null;
  if (state.origin === "one_device") {
    const agree = () => confirmDraw(room);
    return [
      game.agreed_draws && item(sayToBoth("agreeDraw"), agree, { icon: "half", disabled }),
      item(say("resign"), () => confirmSideResigning(room), { icon: "flag", disabled }),
    ];
  }
  return [
    company && game.agreed_draws && offer("draw", say("offerDraw"), "half"),
    company && !allowsNoHelp(state) && !state.fair && offer("takeback", say("askTakeback"), "undo"),
    item(say("resign"), () => confirmResigning(room), { icon: "flag", disabled }),
  ];
}

/** @param {Room} room */
export function openMenu(room) {
  const { game, fairness, connection, ask } = room;
  const { code, knocks } = room.state;
  // These are as they were on opening, so that no newcomer moves the rest under a finger.
  const [absent] = readTimers(room.state, connection).absent;
  const latecomers = isHost(room.state) ? knocks : [];
  const [, otherStep] = nextSteps(room.state);
  // Once a roll or a card has been seen a move stands, so with either this is seldom on offer.
  const rareTakeback =
    room.state.fair && inCompany(room.state) && room.state.may_offer.includes("takeback");
  const item = closingFirst(room);
  const callCoach = () => {
    setPreference("coach", true);
    return ask({ type: "offer", kind: "coach" });
  };
  const showRules = async () =>
    (await loadModule(import("../../features/reference/drawer.js"))).openRules(game);

  function content() {
    const { you, seats, result, rated, coach, may_offer: mayOffer } = room.state;
    const inPlay = isInPlay(room.state);
    const look = /** @type {const} */ ({ icon: "bulb", disabled: !mayOffer.includes("coach") });
    return h(
      "div.room-menu",
      absent !== undefined &&
        item(say("stopWaiting"), () => decideAbout(room, absent), { icon: "person" }),
      // Each in a list of its own, since two of them may have one name, and so one key.
      latecomers.map(({ guest, name }) => [
        item(say("playWith", { name }), () => ask({ type: "admit", guest }), { icon: "person" }),
      ]),
      result &&
        otherStep === "newOpponent" &&
        item(say("newOpponent"), () => findOpponent(game, rated), { icon: "globe" }),
      result &&
        otherStep === "rematch" &&
        you !== null &&
        !seats[you].rematch &&
        item(rematchLabel(room.state), room.askForRematch, { icon: "again" }),
      inPlay &&
        rareTakeback &&
        item(say("askTakeback"), () => ask({ type: "offer", kind: "takeback" }), {
          icon: "undo",
          disabled: !mayOffer.includes("takeback"),
        }),
      gestures(room, item),
      inPlay && !allowsNoHelp(room.state) && !coach && item(say("askCoach"), callCoach, look),
      room.state.arranged && wayBack(room.state),
      hasOpponents(room.state) &&
        item(sayOfOpponents("addOrBlock"), () => showOpponents(room.state), { icon: "friends" }),
      room.module.rollIn && item(sayOfRolls("title"), () => showRolls(room), { icon: "chart" }),
      room.state.variants.length > 0 &&
        item(sayOfRules("title"), () => showHouseRules(room), { icon: "sliders" }),
      item(say("rules"), showRules, { icon: "book" }),
      fairness.checks && item(say("fairPlay"), () => fairness.explain(), { icon: "lock" }),
      item(say("copyRoomLink"), () => copyRoomLink(code), { icon: "copy" }),
      deviceItems(room, item),
      item(say("preferences"), openPreferences, { icon: "sliders" }),
    );
  }
  room.openDialog({ title: say("room", { code }), content });
}

/**
 * @param {Room} room
 * @param {number} seat Away for the whole of its grace.
 */
export function decideAbout(room, seat) {
  const { seats, clock, resigning_gives: stake } = room.state;
  const { name, never_came: neverCame } = seats[seat];
  const item = closingFirst(room);
  const claim =
    (neverCame && room.state.origin !== "tournament") || stake === 0
      ? "callOff"
      : seats.length > 2
        ? "countOut"
        : "claim";
  const content = h(
    "div.room-menu",
    clock && item(say(claim), () => room.ask({ type: "claim", seat })),
    !allowsNoHelp(room.state) &&
      item(say("letComputerPlay"), () => room.ask({ type: "stand_in", seat })),
    !clock && linkButton(say("leaveForNow"), "/"),
  );
  room.openDialog(
    { title: say("stillAway", { name }), hint: clock ? undefined : say("noHurryHint"), content },
    (state) => state.seats[seat].grace !== undefined,
  );
}

/** @param {Room} room */
function confirmResigning(room) {
  const confirm = { label: say("resign"), act: () => void room.ask({ type: "resign" }) };
  const content = () => h("p.ui-hint", describeStake(room.state));
  room.openDialog(
    { title: say("resignTitle"), content, confirm },
    (state) => state.resigning_gives !== null,
  );
}

/**
 * Buttons that close their dialog before they act, so that a dialog which they open hands the
 * focus back to the table.
 * @type {(room: Room) => typeof button}
 */
const closingFirst = (room) => (label, act, look) => {
  const press = () => {
    room.closeDialog();
    return act();
  };
  return button(label, press, look);
};
