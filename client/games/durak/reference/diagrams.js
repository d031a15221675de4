/** @import { Diagram } from "../../../features/reference/contract.js" */

/**
 * @typedef {object} Position
 * @property {string[][]} hands
 * @property {string[]} pack
 * @property {string} trump
 * @property {[attack: string, cover: string | null][]} table
 * @property {number} attacker
 * @property {boolean} taking
 * @property {boolean} [perevodnoy]
 */

/** Every diagram has the same trumps, so that the reader learns them once. */
const DEAL = { pack: ["TC", "8H", "AD", "6D"], trump: "D", taking: false };

/** @satisfies {Record<string, Diagram<Position>>} */
export const diagrams = {
  beat: {
    position: {
      ...DEAL,
      hands: [
        ["7H", "8C", "JS", "QH", "AS", "7D"],
        ["6S", "9C", "TS", "KC", "JD"],
      ],
      table: [["9H", null]],
      attacker: 1,
    },
    legal: ["QH", "7D"],
    forbidden: ["7H", "8C", "JS", "AS"],
  },
  beatTrump: {
    position: {
      ...DEAL,
      hands: [
        ["8C", "KH", "AC", "AS", "7D", "QD"],
        ["6S", "9C", "TS", "KC", "JD"],
      ],
      table: [["9D", null]],
      attacker: 1,
    },
    legal: ["QD"],
    forbidden: ["8C", "KH", "AC", "AS", "7D"],
  },
  throwIn: {
    position: {
      ...DEAL,
      hands: [
        ["6C", "9S", "QC", "KH", "TD"],
        ["7S", "8C", "JS", "AS", "7D"],
      ],
      table: [["9H", "QH"]],
      attacker: 0,
    },
    legal: ["9S", "QC"],
    forbidden: ["6C", "KH", "TD"],
  },
  transfer: {
    position: {
      ...DEAL,
      hands: [
        ["6H", "7C", "9S", "JC", "KH", "QD"],
        ["6S", "9C", "TS", "KC", "JD"],
      ],
      table: [["9H", null]],
      attacker: 1,
      perevodnoy: true,
    },
    legal: ["transfer 9S"],
  },
  lead: {
    position: {
      ...DEAL,
      hands: [
        ["6H", "7S", "7C", "JH", "AC", "9D"],
        ["6S", "9C", "TS", "QH", "KC", "JD"],
      ],
      table: [],
      attacker: 0,
    },
    marks: ["7S", "7C"],
  },
  cover: {
    position: {
      ...DEAL,
      hands: [
        ["6H", "9S", "JS", "KH", "9D"],
        ["6S", "9C", "TS", "KC"],
      ],
      table: [
        ["7C", "JC"],
        ["7S", null],
      ],
      attacker: 1,
    },
    marks: ["JS"],
  },
};
