/** Taking me to a board that a tournament or a trainer has set for me, from any page. */

import { navigate } from "../../lib/history.js";
import { catalogue } from "../../lib/language.js";
import { inTab } from "../../lib/storage.js";
import { subscribe } from "../../net/live.js";
import { toast } from "../../ui/toast.js";

/** @import { OwnRooms, Summary } from "../../net/protocol.js" */

const TAKEN_KEY = "dvorik.taken-to";

const say = catalogue({
  boardReady: {
    en: "Your board is ready. It is on the home page.",
    ru: "Ваша доска готова. Она на главной странице.",
  },
});

/** @param {Summary} room A game across days is in no hurry, and waits on the home page. */
export function awaitsMe({ arranged, status, you, seats, clock }) {
  const isMine = you !== null && seats[you].kind === "empty";
  return Boolean(arranged) && status === "waiting" && isMine && clock?.kind !== "days";
}

/**
 * Nobody is pulled out of a game, or off a projector.
 * @type {(rooms: Summary[], path: string) => boolean}
 */
export function isBusy(rooms, path) {
  const playing = rooms.some(({ code, status, clock }) => {
    return path === `/r/${code}` && status === "playing" && clock?.kind !== "days";
  });
  return playing || path.endsWith("/boards");
}

export function takeToBoards() {
  /** @type {Summary[]} */
  let mine = [];
  let told = "";

  function consider() {
    const taken = inTab.get(TAKEN_KEY) ?? "";
    const code = mine.find((room) => awaitsMe(room) && !taken.includes(room.code))?.code;
    // To sit down from a hidden tab would start my clock behind my back.
    if (!code || document.hidden) return;
    if (isBusy(mine, location.pathname)) {
      if (told !== code) toast(say("boardReady"));
      told = code;
      return;
    }
    inTab.set(TAKEN_KEY, `${code} ${taken}`.slice(0, 140));
    if (location.pathname !== `/r/${code}`) navigate(`/r/${code}`);
  }

  document.addEventListener("visibilitychange", consider);
  subscribe("rooms", (/** @type {OwnRooms} */ { rooms }) => {
    mine = rooms;
    consider();
  });
}
