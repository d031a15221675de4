/** "This is me": asking for my seat from another browser, and answering one who asks. */

import { isInMessenger } from "../../features/this-is-me/browsers.js";
import { say } from "../../features/this-is-me/words.js";
import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { guest } from "../../net/guest.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/controls.js";

/** @import { State } from "../../net/protocol.js" */
/** @import { Room } from "./index.js" */
/** @import { Question } from "./questions.js" */

const OFFERED = "dvorik.offered-browser";

const dialogs = () => loadModule(import("../../features/this-is-me/dialogs.js"));

/** @param {State} state How this browser stands, if it has asked for a seat. */
export function asSecondDevice(state) {
  return state.second_devices.find((device) => device.guest === guest?.id);
}

/** @param {State} state For one who watches, and may be a player in another browser. */
export function mayBePlayer({ you, public: listed, seats, arranged }) {
  return you === null && !listed && !arranged && seats.some(({ kind }) => kind === "human");
}

/**
 * @param {State} state
 * @returns {string | null} What has become of my request, or of a game that does not count.
 */
export function describeSecondDevice(state) {
  const stage = state.you === null && asSecondDevice(state)?.stage;
  if (!stage) return state.void ? say("void") : null;
  if (stage === "refused" || stage === "revoked") return say(stage);
  if (stage !== "asked") return say("veiled");
  return say(
    state.seats.filter(({ kind }) => kind === "human").length > 1 ? "asked" : "askedAlone",
  );
}

/** @type {(how: "shared" | "reclaimed", name: string) => string} */
export const describeSharing = (how, name) => say(how, { name });

/**
 * @param {Room} room
 * @returns {Question | null}
 */
export function seatQuestion(room) {
  const { you, seats, second_devices: devices } = room.state;
  if (you === null || asSecondDevice(room.state)) return null;
  /** @type {(guest: string, accept: boolean) => () => unknown} */
  const answer = (guest, accept) => () => room.ask({ type: "answer_seat", guest, accept });
  const inMine = devices.find(({ seat, stage }) => seat === you && stage === "let_in");
  if (inMine) {
    return {
      text: say("hasMine"),
      no: [say("notMe"), () => confirmPuttingOut(room, inMine.guest)],
      yes: [say("itIsMe"), answer(inMine.guest, true)],
    };
  }
  const request = devices.find(({ stage }) => stage === "asked");
  if (!request) return null;
  const mine = request.seat === you;
  return {
    text: mine ? say("asksForMine") : say("someoneAsks", { name: seats[request.seat].name }),
    no: [say(mine ? "notMe" : "no"), answer(request.guest, false)],
    yes: [say(mine ? "itIsMe" : "letIn"), answer(request.guest, true)],
  };
}

/**
 * @param {Room} room
 * @returns {Question | null} Until it has been answered once in this browser.
 */
export function browserQuestion({ state }) {
  if (!mayCarry(state) || onDevice.get(OFFERED)) return null;
  const answered = () => onDevice.set(OFFERED, "1");
  return {
    text: say("inMessenger"),
    no: [say("notNow"), answered],
    yes: [say("move"), () => carry(state).then(answered)],
  };
}

/** @param {State} state */
const mayCarry = (state) => state.you !== null && isInMessenger();

/** @param {State} state */
const carry = async ({ code }) => (await dialogs()).carryAcross(code);

/** @param {State} state */
export function carryButton(state, item = button) {
  return mayCarry(state) && item(say("carry"), () => carry(state), { icon: "share" });
}

/** @param {Room} room */
export function thisIsMeButton(room, item = button) {
  return item(say("thisIsMe"), () => offerWaysBack(room));
}

/** @type {(room: Room, item: typeof button) => import("../../lib/render.js").Content} */
export function deviceItems(room, item) {
  const { state } = room;
  const second = asSecondDevice(state);
  const inMine = state.second_devices.find(
    ({ seat, stage, guest }) => seat === state.you && stage === "confirmed" && guest,
  );
  const look = /** @type {const} */ ({ icon: "person" });
  return [
    carryButton(state, item),
    (state.you === null || second) && item(say("thisIsMe"), () => offerWaysBack(room), look),
    inMine && !second && item(say("putOut"), () => confirmPuttingOut(room, inMine.guest), look),
  ];
}

/** @param {Room} room */
function offerWaysBack(room) {
  const { code, seats, rated, origin, public: listed } = room.state;
  const open =
    !listed && !rated && origin !== "seek" && origin !== "one_device" && !room.state.arranged;
  const mayAsk = open && guest && !asSecondDevice(room.state);
  async function paste() {
    const { askForLink } = await dialogs();
    room.closeDialog();
    askForLink({ code });
  }
  /** @param {number} seat */
  const askFor = (seat) => () => {
    room.closeDialog();
    return room.ask({ type: "ask_seat", seat });
  };
  // Each in a list of its own, since two of them may have one name, and so one key.
  const requests = seats.map(({ kind, left, name }, seat) => [
    kind === "human" && !left && button(say("iAm", { name }), askFor(seat), { icon: "person" }),
  ]);
  const content = h(
    "div.room-menu",
    button(say("haveLink"), paste, { icon: "lock" }),
    mayAsk && requests,
  );
  room.openDialog({ title: say("isItYou"), hint: say(mayAsk ? "linkOrAsk" : "linkOnly"), content });
}

/** @type {(room: Room, guest: string) => void} */
function confirmPuttingOut(room, guest) {
  const act = () => void room.ask({ type: "answer_seat", guest, accept: false });
  room.openDialog({
    title: say("putOut"),
    hint: say("putOutHint"),
    confirm: { label: say("putOutNow"), act },
  });
}
