/** What a game brings to speech: `games/<name>/speech.js`, whose default export is a {@link SayMove}. */

/**
 * A move as a person would say it, without the mover's name. Empty if it is not worth saying.
 * @template View
 * @typedef {(made: {seat: number, move: string}, before: View, after: View) => string} SayMove
 */

export {};
