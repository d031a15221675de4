/** Whether a move answers an exercise, what the opponent replies, and when it is over. */

import { api } from "../../net/api.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { EngineScene, Explanation } from "../../net/protocol.js" */
/** @import * as server from "../../net/protocol.js" */

/**
 * A lesson's, as docs/lessons.md describes it, or a puzzle's, which has only the essentials.
 * @typedef {server.Worded<server.Exercise>} Full
 * @typedef {Pick<Full, "kind" | "position" | "prompt" | "solution" | "success"> & Partial<Full> & Past} Exercise
 * @typedef {{variants?: string[], past?: string[]}} Past Moves from `position` that precede it.
 */

/**
 * @typedef {object} Course How far a try has come.
 * @property {string[]} moves Both sides'.
 * @property {number} mine How many of them are the learner's.
 * @property {string[][]} lines The listed lines that it has kept to.
 */

/** @typedef {{course: Course} | {course?: undefined, told: Explanation | null}} Ruling */

const REPLY_MS = 700;
const DRAW = 0.5;

export class Judge {
  /** @type {number | null} */
  #movesDue = null;
  #game;
  #exercise;
  #seat;

  /**
   * @param {Game} game
   * @param {Exercise} exercise
   * @param {number} seat The learner's.
   */
  constructor(game, exercise, seat) {
    this.#game = game;
    this.#exercise = exercise;
    this.#seat = seat;
  }

  /** @returns {Course} */
  get start() {
    const { solution, also = [] } = this.#exercise;
    return { moves: [], mine: 0, lines: [solution, ...also] };
  }

  /**
   * @param {Course} course
   * @param {string} move A legal one of the learner's.
   * @param {EngineScene} after Where it leads.
   * @returns {Promise<Ruling>} The course with that move, if it is accepted.
   */
  async rule(course, move, after) {
    const { kind } = this.#exercise;
    const lines = await this.#linesThrough(course, move, after);
    const accepted = { course: { moves: [...course.moves, move], mine: course.mine + 1, lines } };
    if (lines.length > 0) return accepted;
    if (kind === "rule") return { told: null };
    const told = await api.engine(this.#about(course.moves), { ask: "explain", move });
    const tolerated = kind === "tactic" ? ["best"] : ["best", "good", "inaccuracy"];
    return tolerated.includes(told.verdict) ? accepted : { told };
  }

  /**
   * @param {Course} course With an opponent to move.
   * @returns {Promise<Course>} One move longer.
   */
  async reply({ moves, mine, lines }) {
    const question = /** @type {const} */ ({ ask: "best", level: "master", seed: 1, ms: REPLY_MS });
    const move = lines[0]?.[moves.length] ?? (await api.engine(this.#about(moves), question)).move;
    const kept = lines.filter((line) => line[moves.length] === move);
    return { moves: [...moves, move], mine, lines: kept };
  }

  /**
   * @param {Course} course
   * @param {EngineScene} scene Where it has led.
   * @returns {Promise<"solved" | "failed" | null>} Null while play goes on.
   */
  async outcome({ moves, mine, lines }, { result }) {
    const { kind, goal } = this.#exercise;
    if (lines.length > 0) return lines[0].length === moves.length || result ? "solved" : null;
    if (kind === "tactic") return result || mine >= (await this.#countMovesDue()) ? "solved" : null;
    if (!result) return null;
    const score = result.scores?.[this.#seat] ?? 0;
    return score > DRAW || (score === DRAW && goal === "draw") ? "solved" : "failed";
  }

  /**
   * One move may be written in several ways, as when dice are played in either order.
   * @param {Course} course
   * @param {string} move
   * @param {EngineScene} after
   */
  async #linesThrough({ moves, lines }, move, after) {
    const open = lines.filter((line) => line.length > moves.length);
    const verbatim = open.filter((line) => line[moves.length] === move);
    if (verbatim.length > 0) return verbatim;
    for (const listed of new Set(open.map((line) => line[moves.length]))) {
      const { position } = await this.#sceneAfter([...moves, listed]);
      if (JSON.stringify(position) !== JSON.stringify(after.position)) continue;
      return open.filter((line) => line[moves.length] === listed);
    }
    return [];
  }

  /** Turns do not alternate in every game, so the engine is asked whose each move is. */
  async #countMovesDue() {
    if (this.#movesDue === null) {
      const { solution } = this.#exercise;
      let count = 0;
      for (const ply of solution.keys()) {
        if ((await this.#sceneAfter(solution.slice(0, ply))).turn === this.#seat) count += 1;
      }
      this.#movesDue = count;
    }
    return this.#movesDue;
  }

  /** @param {string[]} moves */
  #sceneAfter(moves) {
    return api.engine(this.#about(moves), { ask: "scene", seat: this.#seat });
  }

  /** @param {string[]} moves */
  #about(moves) {
    const { position, variants, past = [] } = this.#exercise;
    return { game: this.#game.name, position, variants, moves: [...past, ...moves] };
  }
}
