/** The shapes that the server sends and accepts. `docs/protocol.md` says what each field means. */

/** @typedef {"easy" | "medium" | "hard" | "master"} Level */
/** @typedef {{id: string, name: string}} Guest */
/** @typedef {{seat: number, move: string}} Played */
/** @typedef {{scores: number[] | null, reason: string}} Result */
/** @typedef {{ms: number, running: boolean}} Countdown */
/** @typedef {{guest: string, name: string}} Knock */
/** @typedef {{url: string, qr: string[]}} Invitation */
/** @typedef {{code: string} | {code: null, computer_in: number}} Seek */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {"human" | "computer" | "empty"} kind
 * @property {boolean} online
 * @property {number} score
 * @property {boolean} rematch
 */

/**
 * @typedef {object} Summary
 * @property {string} code
 * @property {string} game
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} seq
 * @property {number} step
 * @property {number} ply
 * @property {number} number
 * @property {boolean} public
 * @property {Level} level
 * @property {Seat[]} seats
 * @property {number | null} you
 * @property {number | null} turn
 * @property {unknown} view
 * @property {Played | null} last
 * @property {Result | null} result
 * @property {boolean} joinable
 * @property {Countdown | null} countdown
 * @property {Knock[]} knocks
 */

/** @typedef {Summary & {type: "state", legal: string[]}} State */
/** @typedef {{type: "error", code: string, message: string}} Refusal */
/** @typedef {{type: "history", step: number, moves: Played[]}} History */
/** @typedef {{type: "guide", step: number, guide: unknown}} Guide */
/** @typedef {State | Refusal | History | Guide | {type: "pong", seq: number}} ServerMessage */

/**
 * @typedef {{type: "sit" | "rematch", entropy: string}
 *   | {type: "move", step: number, move: string}
 *   | {type: "admit", guest: string}
 *   | {type: "resign" | "keep_waiting" | "fill" | "knock" | "history" | "guide" | "ping"}
 * } ClientMessage
 */

/**
 * @typedef {object} RoomOptions
 * @property {string} game
 * @property {number} [seat]
 * @property {boolean} [public]
 * @property {number | null} [fill_after]
 * @property {Level} [level]
 */

export {};
