/** @import { Diagram } from "../../../features/reference/contract.js" */
/** @import { View } from "../position.js" */

/** @type {(white: Record<number, number>, black: Record<number, number>, dice?: number[]) => View} */
const position = (white, black, dice = []) => ({ checkers: [white, black], turn: 0, dice });

const HEAD = { 24: 15 };

/** @satisfies {Record<string, Diagram<View>>} */
export const diagrams = {
  start: { position: position(HEAD, HEAD), marks: ["6", "5", "4", "3", "2", "1"] },
  dice: {
    position: position({ 24: 14, 18: 1 }, { 24: 14, 16: 1 }, [5, 3]),
    legal: ["24/19 18/15"],
  },
  held: {
    position: position({ 24: 14, 11: 1 }, { 24: 13, 18: 1, 17: 1 }, [6, 5]),
    legal: ["24/19 19/13"],
    forbidden: ["24/19 11/5"],
    marks: ["6", "5"],
  },
  head: { position: position(HEAD, HEAD, [5, 2]), forbidden: ["24/19 24/22"] },
  firstDouble: { position: position(HEAD, HEAD, [6, 6]), legal: ["24/18 24/18"] },
  block: {
    position: position({ 24: 9, 14: 1, 9: 1, 8: 1, 7: 1, 6: 1, 5: 1 }, HEAD, [3, 1]),
    forbidden: ["14/13 13/10"],
    marks: ["10", "9", "8", "7", "6", "5"],
  },
  bearingOff: {
    position: position({ 5: 2, 4: 3, 2: 2, 1: 1 }, { 6: 4, 5: 3, 3: 3 }, [6, 2]),
    legal: ["5/off 2/off"],
  },
  wall: {
    position: position(
      { 24: 8, 21: 1, 19: 1, 18: 1, 10: 1, 9: 1, 8: 1, 7: 1 },
      { 24: 10, 23: 1, 17: 1, 15: 1, 14: 1, 10: 1 },
    ),
    marks: ["10", "9", "8", "7"],
  },
};
