/** My games to resume and everyone's public games, as the server tells of them. */

import { h } from "../../lib/render.js";
import { pause, repeat } from "../../lib/time.js";
import { nullIfTransient } from "../../net/api.js";
import { guest, guestEvents, lookUpGuest } from "../../net/guest.js";
import { subscribe } from "../../net/live.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/controls.js";
import { say } from "./words.js";

/** @import { Content } from "../../lib/render.js" */
/** @import { OwnRooms, PublicRooms, Summary } from "../../net/protocol.js" */
/** @import { Visit } from "../../ui/page.js" */

const FIRST_ANSWER_MS = 1500;
const ASK_AGAIN_MS = 4000;
const TIME_LEFT_EVERY_MS = 10_000;
const MINE_AT_FIRST = 6;
const LIVE_PAGE = 12;
const LIVE_MOST = 48;

/** @type {typeof import("./room-tiles.js") | null} An empty courtyard does without this code. */
let tiles = null;

/**
 * @template {{rooms: Summary[]}} List
 * @param {string} topic
 * @param {(list: List) => void} show Called once `tiles` is there, if the list has any rooms.
 * @param {AbortSignal} signal
 * @param {{shared?: boolean}} [options]
 */
function follow(topic, show, signal, options) {
  /** @type {List} */
  let latest;
  /** @param {List} list */
  async function hear(list) {
    latest = list;
    const needed = list.rooms.length > 0;
    if (needed) tiles ??= await loadModule(import("./room-tiles.js")).catch(nullIfTransient);
    if (list === latest && !signal.aborted && (tiles || !needed)) show(list);
  }
  subscribe(topic, hear, signal, options);
}

/** @type {(kind: string, title: string, ...content: Content[]) => Content} */
function section(kind, title, ...content) {
  return h(
    `section.home-rooms.${kind}`,
    { key: kind, "aria-label": title },
    h("h2", title),
    content,
  );
}

/**
 * The first answer is waited for a while, so that it pushes no button aside. For the same reason
 * the games are put in order only then, and while the page is out of sight.
 * @param {Visit} visit
 */
export async function yourGames({ signal, redraw }) {
  /** @type {Summary[]} */
  let rooms = [];
  /** @type {Map<string, number>} By code. */
  let deadlines = new Map();
  let all = false;
  const answered = new AbortController();
  /** @param {OwnRooms} fresh */
  function show({ rooms: fresh }) {
    const rearranging = !answered.signal.aborted || document.hidden || rooms.length === 0;
    if (tiles) {
      const { byUrgency, deadlineOf, inSteadyOrder } = tiles;
      rooms = rearranging ? byUrgency(fresh) : inSteadyOrder(rooms, fresh);
      deadlines = new Map(fresh.map((room) => [room.code, deadlineOf(room, Date.now())]));
    }
    answered.abort();
    redraw();
  }
  guestEvents.addEventListener("change", () => guest || show({ rooms: [] }), { signal });
  signal.addEventListener("abort", () => answered.abort());
  repeat(() => lookUpGuest().catch(nullIfTransient), ASK_AGAIN_MS, answered.signal);
  follow("rooms", show, signal);
  repeat(() => deadlines.size && redraw(), TIME_LEFT_EVERY_MS, signal);
  await pause(FIRST_ANSWER_MS, answered.signal);

  function view() {
    if (!tiles || rooms.length === 0) return null;
    const { waitsForMe } = tiles;
    const shown = rooms.filter((room, place) => all || place < MINE_AT_FIRST || waitsForMe(room));
    const more = shown.length < rooms.length && button(say("showMore"), () => (all = true));
    return section("yours", say("yourGames"), tiles.roomTiles(shown, deadlines), more);
  }
  return view;
}

/** @param {Visit} visit A page that is out of sight is not sent the list. */
export function liveGames({ signal, redraw }) {
  /** @type {Summary[]} */
  let rooms = [];
  let [limit, quiet, more] = [LIVE_PAGE, false, false];
  let following = new AbortController();
  /** @param {PublicRooms} fresh */
  function show(fresh) {
    rooms = tiles?.inSteadyOrder(rooms, fresh.rooms) ?? [];
    [quiet, more] = [rooms.length === 0, fresh.more && limit < LIVE_MOST];
    redraw();
  }
  function followAnew() {
    following.abort();
    following = new AbortController();
    if (document.hidden || signal.aborted) return;
    follow(`live:${limit}`, show, following.signal, { shared: true });
  }
  function showMore() {
    limit = Math.min(limit + LIVE_PAGE, LIVE_MOST);
    followAnew();
  }
  document.addEventListener("visibilitychange", followAnew, { signal });
  signal.addEventListener("abort", () => following.abort());
  followAnew();
  return () =>
    section(
      "live",
      say("liveGames"),
      quiet ? h("p.home-quiet", say("quiet")) : rooms.length > 0 && tiles?.roomTiles(rooms),
      more && button(say("showMore"), showMore),
    );
}
