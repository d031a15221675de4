/** Ratings: mine, the best people's and the computer's. */

import { request } from "./api.js";

/** @import { Level } from "./protocol.js" */

/**
 * @typedef {object} Rating
 * @property {number} rating
 * @property {number} deviation
 * @property {boolean} settled
 * @property {number} games
 * @property {{at: number, rating: number}[]} history
 */

/** @typedef {{name: string, rating: number, games: number, you: boolean}} Leader */
/** @typedef {{leaders: Leader[], computer: Record<Level, number>}} Leaderboard */

/** @returns {Promise<Record<string, Rating>>} By game. */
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
