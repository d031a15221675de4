/** My games to resume and everyone's public games, kept fresh while the page is in sight. */

import { h } from "../../lib/render.js";
import { pause, repeat } from "../../lib/time.js";
import { api, nullIfTransient } from "../../net/api.js";
import { guest, lookUpGuest } from "../../net/guest.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/controls.js";
import { say } from "./words.js";

/** @import { Content } from "../../lib/render.js" */
/** @import { Summary } from "../../net/protocol.js" */
/** @import { Visit } from "../../ui/page.js" */

/** @typedef {{rooms: Summary[], tiles?: Content}} RoomList */

const FIRST_ANSWER_MS = 1500;
const MINE_EVERY_MS = 4000;
const LIVE_EVERY_MS = 2000;
const LIVE_PAGE = 12;
const LIVE_MOST = 48;

/** @type {(refresh: () => Promise<void>, ms: number, visit: Visit) => void} */
function poll(refresh, ms, { signal, redraw }) {
  repeat(() => document.hidden || refresh().then(redraw, nullIfTransient), ms, signal);
}

/** @type {(list: RoomList, rooms: Summary[]) => Promise<RoomList>} */
async function updated(list, fresh) {
  if (fresh.length === 0) return { rooms: [] };
  // A first visit to an empty courtyard does without this code.
  const { inSteadyOrder, roomTiles } = await loadModule(import("./room-tiles.js"));
  const rooms = inSteadyOrder(list.rooms, fresh);
  return { rooms, tiles: roomTiles(rooms) };
}

/** @type {(kind: string, title: string, ...content: Content[]) => Content} */
function section(kind, title, ...content) {
  return h(`section.home-rooms.${kind}`, { "aria-label": title }, h("h2", title), content);
}

/** @param {Visit} visit The first answer is waited for a while, so that it pushes no button aside. */
export async function yourGames(visit) {
  /** @type {RoomList} */
  let list = { rooms: [] };
  const answered = new AbortController();
  async function refresh() {
    if (!answered.signal.aborted) await lookUpGuest();
    if (guest) list = await updated(list, (await api.myRooms()).rooms);
    answered.abort();
  }
  poll(refresh, MINE_EVERY_MS, visit);
  await pause(FIRST_ANSWER_MS, answered.signal);
  return () => list.tiles && section("yours", say("yourGames"), list.tiles);
}

/** @param {Visit} visit */
export function liveGames(visit) {
  /** @type {RoomList} */
  let list = { rooms: [] };
  let [limit, quiet, more] = [LIVE_PAGE, false, false];
  async function refresh() {
    const { rooms, next } = await api.publicRooms(limit);
    list = await updated(list, rooms);
    [quiet, more] = [rooms.length === 0, next !== null && limit < LIVE_MOST];
  }
  function showMore() {
    limit += LIVE_PAGE;
    return refresh();
  }
  poll(refresh, LIVE_EVERY_MS, visit);
  return () =>
    section(
      "live",
      say("liveGames"),
      quiet ? h("p.home-quiet", say("quiet")) : list.tiles,
      more && button(say("showMore"), showMore),
    );
}
