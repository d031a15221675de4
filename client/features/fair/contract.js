/** What checking needs from a game that has dice or cards: `games/NAME/fair.js` exports a Witness. */

/** @import { Fair, State } from "../../net/protocol.js" */

/** @typedef {State & {fair: Fair}} FairState */

/**
 * A finished game, as `docs/records.md` describes it.
 * @template [Position=unknown]
 * @typedef {object} SavedGame
 * @property {string[]} players
 * @property {string[]} [variants]
 * @property {Position} position
 * @property {{seat: number, move: string, dice?: number[]}[]} moves
 * @property {{commitment: string, entropy: string[], secret: string, opener?: number}} fair
 */

/** @typedef {(n: number) => number} Below The game's next random number, from 0 to n - 1. */

/**
 * @typedef {object} Comparison
 * @property {boolean} recorded Whether the record's dice or cards are the ones that were due.
 * @property {boolean} seen Whether the sights are.
 * @property {string} what What was compared, such as "all 94 rolls".
 */

/**
 * A sight is JSON that notes something shown on this screen. It must stay true after a takeback.
 * @template Sight, Position
 * @typedef {object} Witness
 * @property {string} label
 * @property {string} subject What chance decides, in the plural: "the dice".
 * @property {(state: State, before: State | null) => Sight[]} notice `before` is the previous
 *   state, when exactly one move lies between them.
 * @property {(ended: State) => number | null} nextOpener Null where the game before does not say.
 * @property {(below: Below, record: SavedGame<Position>, sights: Sight[]) => Comparison} compare
 */

export {};
