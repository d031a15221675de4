/** What each sound is made of. */

/** @import { Voice } from "./synthesiser.js" */

const [G4, C5, E5, G5, A5] = [392, 523.3, 659.3, 784, 880];

/**
 * Wood on wood: a click, and two overtones that are out of tune with each other and die at once.
 * @type {(at: number, hertz: number, volume: number) => Voice[]}
 */
const knock = (at, hertz, volume) => [
  { kind: "tone", at, hertz, volume, lasts: 0.1 },
  { kind: "tone", at, hertz: hertz * 2.3, volume: volume * 0.5, lasts: 0.05 },
  { kind: "noise", at, hertz: hertz * 5, volume, lasts: 0.03 },
];

/**
 * A bar of a marimba, whose one overtone lies two octaves up.
 * @type {(at: number, hertz: number, lasts: number) => Voice[]}
 */
const chime = (at, hertz, lasts) => [
  { kind: "tone", at, hertz, volume: 0.13, lasts, rise: 0.006 },
  { kind: "tone", at, hertz: hertz * 4, volume: 0.015, lasts: lasts / 4 },
];

/** @type {(at: number, hertz: number, lasts: number) => Voice} */
const rustle = (at, hertz, lasts) => ({
  kind: "noise",
  at,
  hertz,
  volume: 0.16,
  lasts,
  rise: lasts / 3,
});

/** Dice bounce ever sooner and more softly. They are thrown once the last checker has landed. */
const BOUNCES = [0.3, 0.34, 0.42, 0.47, 0.53, 0.56, 0.6];

export const SOUNDS = {
  start: [...chime(0, C5, 0.5), ...chime(0.13, G5, 0.7)],
  end: [...chime(0.25, G5, 0.5), ...chime(0.4, E5, 0.5), ...chime(0.55, C5, 1)],
  lowTime: [...chime(0, A5, 0.18), ...chime(0.16, A5, 0.18), ...chime(0.32, A5, 0.3)],
  notice: [...chime(0, G4, 0.25), ...chime(0.08, E5, 0.4)],

  knock: knock(0, 340, 0.24),
  capture: [...knock(0, 460, 0.2), ...knock(0.09, 290, 0.26)],
  card: [rustle(0, 2600, 0.11), ...knock(0.05, 190, 0.09)],
  sweep: [rustle(0, 1900, 0.2), rustle(0.09, 1300, 0.28)],
  dice: BOUNCES.flatMap((at, n) => knock(at, n % 2 ? 1180 : 930, 0.11 - n * 0.012)),
};
