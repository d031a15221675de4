/** Ratings: mine, the best people's and the computer's. */

import { request } from "./api.js";

/** @import { Leader, Level, OwnRating } from "./protocol.js" */

/** @typedef {{leaders: Leader[], computer: Record<Level, number>}} Leaderboard */

/** @returns {Promise<Record<string, OwnRating>>} By game. */
export async function fetchMyRatings() {
  return (await request("GET", "me/ratings")).ratings;
}

/**
 * @param {string} game
 * @returns {Promise<Leaderboard>}
 */
export function fetchLeaderboard(game) {
  return request("GET", `leaders/${game}`);
}
