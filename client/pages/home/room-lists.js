/** My games to resume and everyone's public games, kept fresh while the page is in sight. */

import { html } from "../../lib/dom.js";
import { pause, repeat } from "../../lib/time.js";
import { api, nullIfTransient } from "../../net/api.js";
import { guest, lookUpGuest } from "../../net/guest.js";
import { loadModule } from "../../net/loading.js";
import { button } from "../../ui/button.js";
import { say } from "./words.js";

/** @import { Summary } from "../../net/protocol.js" */
/** @import { RoomTiles } from "./room-tiles.js" */

const FIRST_ANSWER_MS = 1500;
const MINE_EVERY_MS = 4000;
const LIVE_EVERY_MS = 2000;
const LIVE_PAGE = 12;
const LIVE_MOST = 48;

/**
 * @param {() => Promise<void>} refresh
 * @param {number} ms
 * @param {AbortSignal} signal
 */
function poll(refresh, ms, signal) {
  repeat(() => document.hidden || refresh().catch(nullIfTransient), ms, signal);
}

/** A list whose drawing code is fetched once it has a room to show. */
function tileList() {
  const element = html("div");
  /** @type {RoomTiles | undefined} */
  let tiles;
  /** @param {Summary[]} rooms */
  async function show(rooms) {
    if (!tiles && rooms.length > 0) {
      const module = await loadModule(import("./room-tiles.js"));
      tiles ??= new module.RoomTiles();
      element.append(tiles.element);
    }
    tiles?.show(rooms);
  }
  return { element, show };
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>} Filled if the server is quick, so that it pushes no button aside.
 */
export async function yourGames(signal) {
  const tiles = tileList();
  const section = html(
    "section",
    { class: "home-rooms yours", "aria-label": say("yourGames"), hidden: true },
    html("h2", {}, say("yourGames")),
    tiles.element,
  );
  const answered = new AbortController();
  let lookedUp = false;
  async function refresh() {
    if (!lookedUp) await lookUpGuest();
    lookedUp = true;
    if (guest) {
      const { rooms } = await api.myRooms();
      await tiles.show(rooms);
      section.hidden = rooms.length === 0;
    }
    answered.abort();
  }
  poll(refresh, MINE_EVERY_MS, signal);
  await pause(FIRST_ANSWER_MS, answered.signal);
  return section;
}

/** @param {AbortSignal} signal */
export function liveGames(signal) {
  const tiles = tileList();
  const quiet = html("p", { class: "home-quiet", hidden: true }, say("quiet"));
  let limit = LIVE_PAGE;
  const more = button(say("showMore"), () => {
    limit += LIVE_PAGE;
    return refresh();
  });
  more.hidden = true;

  async function refresh() {
    const { rooms, next } = await api.publicRooms(limit);
    await tiles.show(rooms);
    quiet.hidden = rooms.length > 0;
    more.hidden = next === null || limit >= LIVE_MOST;
  }
  poll(refresh, LIVE_EVERY_MS, signal);
  return html(
    "section",
    { class: "home-rooms live", "aria-label": say("liveGames") },
    html("h2", {}, say("liveGames")),
    tiles.element,
    quiet,
    more,
  );
}
