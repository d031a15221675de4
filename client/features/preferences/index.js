/** How this person likes to play, kept in the browser and the same in all of its tabs. */

import { onDevice } from "../../lib/storage.js";

const DEFAULTS = {
  sound: true,
  remarks: true,
  coach: true,
  confirmMoves: false,
  premoves: true,
  autoForced: false,
};

/** @typedef {keyof typeof DEFAULTS} Preference */

export const PREFERENCES = /** @type {Preference[]} */ (Object.keys(DEFAULTS));

/** Always current. Change it through {@link setPreference}. */
export const preferences = { ...DEFAULTS };

/** Fires `change` when this tab or another has set a preference. */
export const preferenceEvents = new EventTarget();

/** @param {Preference} name */
const storageKey = (name) => `dvorik.preferences.${name}`;

function recall() {
  for (const name of PREFERENCES) {
    const kept = onDevice.get(storageKey(name));
    preferences[name] = kept === null ? DEFAULTS[name] : kept === "true";
  }
  preferenceEvents.dispatchEvent(new Event("change"));
}

/**
 * @param {Preference} name
 * @param {boolean} value
 */
export function setPreference(name, value) {
  onDevice.set(storageKey(name), `${value}`);
  recall();
}

recall();
addEventListener("storage", recall);
