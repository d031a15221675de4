/** Short sounds, synthesised on the spot. */

import { preferences } from "../preferences/index.js";
import { SOUNDS } from "./sounds.js";
import { strike } from "./synthesiser.js";

/** @typedef {keyof typeof SOUNDS} Sound */

/** A sound that had to wait longer than this for the speaker belongs to no event any more. */
const STALE_MS = 300;

/** @type {AudioContext | null} */
let audio = null;

/** Browsers refuse, with a warning, to make a sound before the person has touched the page. */
async function wake() {
  if (!preferences.sound || !navigator.userActivation?.hasBeenActive) return null;
  audio ??= new AudioContext();
  // A machine with no speaker stays silent.
  if (audio.state !== "running") await audio.resume().catch(() => {});
  return audio;
}

/** @param {Sound} name */
export async function playSound(name) {
  const asked = performance.now();
  const context = await wake();
  if (context?.state !== "running" || performance.now() - asked > STALE_MS) return;
  for (const voice of SOUNDS[name]) strike(context, voice);
}

// Safari starts audio only from within a gesture, and stops it whenever the phone is locked.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
