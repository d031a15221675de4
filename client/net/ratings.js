/** Ratings: mine, the best people's and the computer's. */

import { request } from "./api.js";

/** @import { GameInfo, Leader, Level, OwnRating } from "./protocol.js" */

/** @typedef {{leaders: Leader[], computer: Record<Level, number>}} Leaderboard */

/** @returns {Promise<Record<string, OwnRating>>} By pool. */
export async function fetchMyRatings() {
  return (await request("GET", "me/ratings")).ratings;
}

/**
 * @param {string} pool
 * @returns {Promise<Leaderboard>}
 */
export function fetchLeaderboard(pool) {
  return request("GET", `leaders/${pool}`);
}

/**
 * The rating that a game under these rules would move, if it can be rated.
 * @param {GameInfo} game
 * @param {string[]} variants
 */
export function ratingPool({ ratings }, variants) {
  const wanted = `${[...variants].sort()}`;
  return ratings.find(({ rules }) => rules.some((names) => `${names}` === wanted));
}
