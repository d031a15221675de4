/**
 * What the pages and a game's folder know of each other. `games/<name>/` holds:
 *
 * - `index.js`, whose default export is a {@link GameModule}, loaded when a board is needed;
 * - `mini.js`, whose default export is a {@link DrawMini}, light enough for the home page;
 * - `board.css`, which the page loads along with `index.js`.
 *
 * A board holds no rules: it draws a view and turns gestures into one of the listed moves.
 */

/** @import { Sound } from "../features/sound/index.js" */
/** @import { Result } from "../net/protocol.js" */

/**
 * One moment of a game, as one person sees it.
 * @template View
 * @typedef {object} Scene
 * @property {View} view
 * @property {number | null} you My seat, or null for a spectator.
 * @property {number} bottom The seat to draw nearest to me.
 * @property {number} [subject] The seat that the words beside the board are about, if not `bottom`.
 *   Where each side numbers the board in its own way, this one's numbers are shown.
 * @property {number | null} turn Null once the game is over.
 * @property {string[]} legal Empty unless I may move now.
 * @property {Ahead} [ahead]
 * @property {{seat: number, move: string} | null} last
 * @property {number} step Names the position. One more than the last scene's means that `last`
 *   leads from there to here, and is worth animating; the same means that the board should keep
 *   any half-made move.
 * @property {{seat: number, view: View}[]} [losers] Once a game with hidden cards is over, what
 *   those who lost it could see.
 */

/**
 * Moves that I choose before my turn, and that are played for me when it comes.
 * @typedef {object} Ahead
 * @property {string[]} [options] What I may choose. The last is the pass.
 * @property {string[]} [chosen] In the order in which they will be played.
 * @property {string} [automatic] My turn has come, and this is about to be played.
 * @property {boolean} [unconfirmed] The server has yet to hear of `chosen`.
 * @property {boolean} [careful] I like to be asked before a move is sent.
 */

/**
 * What a board may ask of the page around it.
 * @typedef {object} BoardHost
 * @property {HTMLElement} element An empty, positioned `container-type: size` box. The board fits
 *   itself inside, its own buttons included, and never overflows.
 * @property {(move: string) => void} play Send my move. The board may show it at once: the page
 *   follows with the next scene, or with `reset` if the move was refused or not confirmed.
 * @property {(moves: string[]) => void} [choose] Replace what I have chosen ahead.
 * @property {(move: string) => void} [attempt] I tried a move that is not listed, such as `c3-b4`.
 *   A page that gives this explains why not, so the board does not.
 * @property {() => boolean} [premoves] Whether I may choose a move during another's turn.
 * @property {() => boolean} [confirms] Whether I wish to confirm each move, for a board that asks
 *   by itself.
 * @property {() => boolean} [hurries] Whether a formality may be made for me: the game is live.
 * @property {(move: string | null) => void} [obvious] The guide says that no choice matters, so the
 *   page may make this move as it would my only one. Null takes that back, for either kind.
 * @property {() => Promise<unknown>} guide The engine's guide for the present step.
 * @property {(text: string) => void} notify Show a short notice, and say it to screen readers.
 * @property {(seat: number) => HTMLElement | null} plate A seat's name plate, to animate from.
 * @property {(seat: number) => string} nameOf The name on a seat's plate.
 */

/**
 * What a coach or a lesson points at.
 * @typedef {object} Annotation
 * @property {{move: string, tone: "good" | "bad" | "plain"}[]} [moves] Each is drawn along its
 *   whole route, and need not be legal.
 * @property {string[]} [marks] Squares (`d4`), cards (`9H`) or points (`13`) to highlight.
 */

/**
 * @template View
 * @typedef {object} Board
 * @property {(scene: Scene<View>) => void} show Scenes may come faster than animations run.
 * @property {() => void} reset Drop any half-made or refused move and draw the last scene again.
 * @property {(annotation: Annotation) => void} annotate Draw these over the present scene, in
 *   place of any before. An empty call clears them, and so does a new step.
 * @property {() => void} destroy
 */

/**
 * @template View
 * @typedef {object} GameModule
 * @property {(host: BoardHost) => Board<View>} createBoard
 * @property {(view: View, seat: number, scene: Scene<View>) => Node} seatDetail A small ornament
 *   that fits a name plate's height: the side's colour, its pips, the cards it holds.
 * @property {(move: string) => string} describeMove A move in words, for screen readers.
 * @property {(move: string) => string} [describeFromAcross] The same in the other side's numbers,
 *   where each side numbers the board in its own way.
 * @property {(result: Result, variants: string[]) => string | null} describeEnding Words for a
 *   reason of this game's.
 * @property {((scene: Scene<View>) => string | null)} [prompt] What I am to do on my turn, when
 *   there is more to say than "Your move".
 * @property {(scene: Scene<View>) => Sound[]} sounds What is heard as play arrives at a scene.
 * @property {(move: string) => number | null} forcedPause Milliseconds to wait before my only move
 *   is made for me. Null for one that the board makes by itself.
 * @property {string} [formality] A move that only lets chance act, and is not worth a mention.
 * @property {boolean} [confirmsMoves] Whether the board itself asks for any confirmation.
 * @property {(move: string) => boolean} [givesWay] Whether a move plays nothing, so that the server
 *   can make it for me when I have no other.
 * @property {(view: View, annotation: Annotation) => Node[]} [openHand] In a game with hidden
 *   cards, the hand in a seat's own view, face up.
 * @property {string | Record<string, unknown>} [opening] The starting position, in a game that can be
 *   analysed. Its board marks each place with `data-square` or `data-point`.
 * @property {boolean} listsMoves Whether the page shows a move list.
 * @property {(view: View) => [number, number] | undefined} [rollIn] In a game with dice, the roll that is to be played.
 *   The page then lists the rolls with the moves, and shows the server's tallies of them.
 */

/**
 * A small, square, still picture of a spectator's view. Without a view: the game's emblem.
 * @template View
 * @typedef {(view: View | null) => SVGElement} DrawMini
 */

export {};
