/** Fetching a review, of a room's game or of an imported one, and its notes as they are made. */

import { pause } from "../../lib/time.js";
import { nullIfTransient, request } from "../../net/api.js";
import { lookUpGuest } from "../../net/guest.js";
import { toastFailure } from "../../ui/toast.js";

/** @import { About, ChatLine, Company, GameRecord, Note, Performance } from "../../net/protocol.js" */

/**
 * @typedef {object} Review
 * @property {string} id
 * @property {GameRecord} record
 * @property {Company} company
 * @property {{position: unknown, turn: number | null, views: unknown[]}[]} scenes One before each
 *   move, and one at the end.
 * @property {string} file Where the game is downloaded from.
 * @property {number | null} you My seat, if I played.
 * @property {ChatLine[]} messages What the players typed, if I was one.
 */

/** @typedef {{notes: Note[], players: Performance[] | null}} Analysis */

const POLL_MS = 1000;

/**
 * @param {Record<string, string>} address Either `id`, or `code` and `number`.
 * @returns {Promise<Review>}
 */
export function fetchReview({ id, code, number }) {
  return id ? ofImport(id) : ofRoom(`rooms/${code}/games/${number}`);
}

/**
 * @param {string} id
 * @returns {Promise<Review>} A file knows its players only by name.
 */
async function ofImport(id) {
  const [review, guest] = await Promise.all([
    request("GET", `reviews/${id}`),
    lookUpGuest().catch(nullIfTransient),
  ]);
  /** @type {Company} */
  const company = {
    players: review.record.players,
    computers: [],
    deleted: [],
    one_device: false,
    bots: [],
    level: "medium",
  };
  const seat = guest ? company.players.indexOf(guest.name) : -1;
  return {
    ...review,
    id,
    company,
    file: `/api/reviews/${id}/file`,
    you: seat < 0 ? null : seat,
    messages: [],
  };
}

/**
 * @param {string} path
 * @returns {Promise<Review>} Its record has no names: only the room has them.
 */
async function ofRoom(path) {
  const company = await request("GET", `${path}/players`);
  const { id, you } = await request("POST", `${path}/review`);
  const review = await request("GET", `reviews/${id}`);
  const file = `/api/${path}${review.record.game === "shashki" ? "?format=pdn" : ""}`;
  const { messages } = you === null ? { messages: [] } : await request("GET", `${path}/chat`);
  return { ...review, id, company, file, you: company.one_device ? null : you, messages };
}

/**
 * @param {Review} review
 * @param {(analysis: Analysis) => void} show Called whenever there is more, until all is there.
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Settles after the first look, while the following goes on.
 */
export function followAnalysis({ id }, show, signal) {
  let known = -1;
  async function look() {
    if (signal.aborted) return;
    /** @type {Analysis | null} */
    const analysis = await request("GET", `reviews/${id}/notes`).catch(nullIfTransient);
    if (analysis && analysis.notes.length > known && !signal.aborted) {
      known = analysis.notes.length;
      show(analysis);
    }
    if (!analysis?.players) pause(POLL_MS, signal).then(look).catch(toastFailure);
  }
  return look().catch(toastFailure);
}

/**
 * The game before one of its moves, as the engine is asked about it. A question rolls no dice, so a
 * game with dice is asked about from that roll.
 * @param {Review} review
 * @param {number} ply
 * @returns {About}
 */
export function positionBefore({ record: { game, variants, position, moves }, scenes }, ply) {
  if (moves.some(({ dice }) => dice?.length))
    return { game, variants, position: scenes[ply].position };
  return { game, variants, position, moves: moves.slice(0, ply).map(({ move }) => move) };
}
