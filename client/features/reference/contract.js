/**
 * What a game brings to its reference page: `games/<name>/reference/index.js`, whose default export
 * is a {@link Reference}, and `diagrams.js` beside it, which a test checks against the engine.
 */

/** @import { Language } from "../../lib/language.js" */

/** @typedef {Record<Language, string>} Text Words between asterisks are set as a term. */

/**
 * A real position. Moves are seat 0's, as the protocol writes them.
 * @template Position
 * @typedef {object} Diagram
 * @property {Position} position
 * @property {string[]} [legal]
 * @property {string[]} [forbidden]
 * @property {string[]} [marks] Squares, cards or points to highlight.
 */

/**
 * @template Position
 * @typedef {object} Topic
 * @property {Text} title
 * @property {Text[]} text Its paragraphs.
 * @property {{diagram: Diagram<Position>, caption: Text}[]} [figures]
 */

/** @typedef {{title: Text, text: Text}} Note */

/**
 * @template Position
 * @typedef {object} Manual
 * @property {Text} summary
 * @property {Topic<Position>[]} rules
 * @property {Note[]} rulings
 * @property {Note[]} variants Each house rule that a room may be opened with.
 * @property {Topic<Position>[]} strategy
 * @property {Note[]} mistakes
 * @property {{word: Text, meaning: Text}[]} glossary A word's English is its transliteration.
 * @property {Topic<Position>[]} questions
 */

/**
 * @template Position
 * @typedef {object} Reference
 * @property {Manual<Position>} manual
 * @property {(diagram: Diagram<Position>) => Element} draw
 * @property {(position: Position) => string} describe For someone who cannot see the picture.
 * @property {(move: string) => string} [nameMove] Where notation would mean nothing to a reader.
 */

export {};
