/**
 * How this person likes to play, kept in the browser and the same in all of its tabs.
 * What changes the look of a page is mirrored on `<html>`, for the stylesheets.
 */

import { onDevice } from "../../lib/storage.js";

/** The preferences that are not switches, and what each may be. */
export const CHOICES = /** @type {const} */ ({
  board: ["wood", "green", "blue", "grey"],
  computerPace: ["slow", "normal", "quick"],
});

const systemContrast = matchMedia("(prefers-contrast: more)");

/** What holds until the person chooses. */
const defaults = () => ({
  largeText: false,
  highContrast: systemContrast.matches,
  board: /** @type {(typeof CHOICES.board)[number]} */ ("wood"),
  largeIndex: false,
  fourColours: false,
  sound: true,
  speech: false,
  remarks: true,
  coach: true,
  computerPace: /** @type {(typeof CHOICES.computerPace)[number]} */ ("normal"),
  confirmMoves: false,
  premoves: true,
  autoForced: false,
  autoPass: false,
});

/** @typedef {ReturnType<typeof defaults>} Preferences */
/** @typedef {keyof Preferences} Preference */

/** Always current. Change it through {@link setPreference}. */
export const preferences = defaults();

/** Fires `change` when a preference has been set: by this tab, by another, or by the system. */
export const preferenceEvents = new EventTarget();

/** @param {string} name */
const storageKey = (name) => `dvorik.preferences.${name}`;

function recall() {
  /** @type {Record<string, readonly (string | boolean)[]>} */
  const allowed = CHOICES;
  for (const [name, usual] of Object.entries(defaults())) {
    const kept = onDevice.get(storageKey(name));
    const chosen = (allowed[name] ?? [true, false]).find((value) => `${value}` === kept);
    Object.assign(preferences, { [name]: chosen ?? usual });
  }
  mirror(document.documentElement);
  preferenceEvents.dispatchEvent(new Event("change"));
}

/** @param {Element} root */
function mirror(root) {
  root.toggleAttribute("data-large-text", preferences.largeText);
  root.toggleAttribute("data-high-contrast", preferences.highContrast);
  root.toggleAttribute("data-large-index", preferences.largeIndex);
  root.toggleAttribute("data-four-colours", preferences.fourColours);
  root.setAttribute("data-board", preferences.board);
}

/**
 * @template {Preference} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 */
export function setPreference(name, value) {
  onDevice.set(storageKey(name), `${value}`);
  recall();
}

recall();
addEventListener("storage", recall);
systemContrast.addEventListener("change", recall);
