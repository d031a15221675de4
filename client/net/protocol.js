/** The shapes that the server sends and accepts. `docs/protocol.md` says what each field means. */

/** @typedef {"easy" | "medium" | "hard" | "master"} Level */
/** @typedef {{id: string, name: string}} Guest */
/** @typedef {{seat: number, move: string}} Played */
/** @typedef {{seat: number, reason: string}} Forfeit */
/** @typedef {{scores: number[] | null, reason: string, forfeits?: Forfeit[]}} Result */
/** @typedef {{ms: number, running: boolean}} Countdown */
/** @typedef {{guest: string, name: string, dismissed?: boolean}} Knock */
/** @typedef {{url: string, qr: string[]}} Invitation */
/** @typedef {{code: string} | {code: null, computer_in: number}} Seek */
/** @typedef {{seconds: number, increment: number}} TimeControl */
/** @typedef {TimeControl & {times: number[], running: number | null}} Clock */
/** @typedef {"draw" | "takeback" | "coach"} OfferKind */
/** @typedef {{kind: OfferKind, seat: number, awaiting: number[]}} Offer */

/**
 * @typedef {{type: "started" | "ended" | "weakened" | "rated" | "replaced"}
 *   | {type: "moved", seat: number, move: string}
 *   | {type: "offer_ended", kind: OfferKind, seat: number, how: string}
 *   | {type: "forfeited", seat: number, reason: string}
 *   | {type: "rematch_declined", seat: number}
 *   | {type: "seat", seat: number, how: string}
 * } RoomEvent
 */

/**
 * @typedef {object} Fair
 * @property {string} commitment
 * @property {string[]} entropy
 * @property {string | null} secret
 * @property {string | null} next_commitment
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {"human" | "computer" | "empty"} kind
 * @property {boolean} online
 * @property {number} score
 * @property {boolean} rematch
 * @property {number} [grace]
 * @property {boolean} [stand_in]
 * @property {boolean} [resigned]
 * @property {string} [forfeit]
 * @property {boolean} [never_came]
 * @property {boolean} [declined_rematch]
 * @property {boolean} [left]
 * @property {number} [rating]
 * @property {number} [rating_change]
 * @property {{remark: string, at: number}} [said]
 */

/**
 * @typedef {object} Summary
 * @property {string} code
 * @property {string} game
 * @property {string[]} variants
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} seq
 * @property {number} step
 * @property {number} ply
 * @property {number} number
 * @property {boolean} public
 * @property {boolean} rated
 * @property {Level} level
 * @property {Seat[]} seats
 * @property {number | null} host
 * @property {number | null} you
 * @property {number | null} turn
 * @property {unknown} view
 * @property {Played | null} last
 * @property {Result | null} result
 * @property {boolean} joinable
 * @property {Countdown | null} countdown
 * @property {Knock[]} knocks
 * @property {Fair | null} fair
 * @property {Clock | null} clock
 * @property {number | null} passes_in
 * @property {{to: number, winner: number | null} | null} match
 * @property {boolean} coach
 * @property {Offer | null} offer
 * @property {RoomEvent[]} events
 * @property {"friend" | "computer" | "seek"} origin
 * @property {OfferKind[]} may_offer
 * @property {number | null} resigning_gives
 * @property {boolean} weakened
 * @property {boolean} closed
 */

/** @typedef {Summary & {type: "state", legal: string[]}} State */
/** @typedef {{type: "error", code: string, message: string}} Refusal */
/** @typedef {{type: "history", step: number, moves: Played[]}} History */
/** @typedef {{type: "guide", step: number, guide: unknown}} Guide */
/** @typedef {{type: "spectators", count: number}} Audience */
/** @typedef {{type: "pong", seq: number}} Pong */
/** @typedef {State | Refusal | History | Guide | Audience | Pong} ServerMessage */

/**
 * @typedef {{type: "sit" | "rematch", entropy: string}
 *   | {type: "move", step: number, move: string, spent: number}
 *   | {type: "offer", kind: OfferKind}
 *   | {type: "answer", kind: OfferKind, accept: boolean}
 *   | {type: "claim" | "stand_in", seat: number}
 *   | {type: "say", remark: string}
 *   | {type: "admit" | "dismiss", guest: string}
 *   | {type: "withdraw" | "decline_rematch" | "cancel"}
 *   | {type: "resign" | "keep_waiting" | "fill" | "knock" | "history" | "guide" | "ping"}
 * } ClientMessage
 */

/**
 * @typedef {object} RoomOptions
 * @property {string} game
 * @property {number} [seat]
 * @property {boolean} [public]
 * @property {boolean} [rated]
 * @property {number | null} [fill_after]
 * @property {Level} [level]
 * @property {number} [seats]
 * @property {string[]} [variants]
 * @property {TimeControl} [clock]
 * @property {number} [match_to]
 * @property {unknown} [position]
 */

/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Verdict */
/** @typedef {Played & {view: unknown}} Shown */
/** @typedef {{where: string, marks: string[], move: string, why: string}} Hint */

/**
 * @typedef {object} Explanation
 * @property {Verdict} verdict
 * @property {string} text
 * @property {string} best
 * @property {string | null} motif
 * @property {string | null} objection What is wrong with the move, with no better one named.
 * @property {string[]} marks
 * @property {boolean} forced
 * @property {number} chances
 * @property {number} loss
 * @property {unknown} before
 * @property {Shown[]} played
 * @property {Shown[]} better
 */

/**
 * @typedef {object} EngineScene
 * @property {unknown} position
 * @property {number} seats
 * @property {number | null} turn
 * @property {unknown} view
 * @property {string[]} legal
 * @property {unknown} guide
 * @property {Result | null} result
 */

/** @typedef {{game: string, position: unknown, moves?: string[]}} About */

/**
 * @typedef {{ask: "scene", seat?: number | null}
 *   | {ask: "explain", move: string}
 *   | {ask: "hint"}
 *   | {ask: "best", level?: Level, seed?: number, ms?: number}
 * } Question
 */

/** @typedef {{scene: EngineScene, explain: Explanation, hint: Hint, best: {move: string}}} Answers */

export {};
