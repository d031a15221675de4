/** The reader's language, and message catalogues. Each folder keeps its own `words.js`. */

import { onDevice } from "./storage.js";

/** @typedef {"en" | "ru"} Language */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Wording */

const STORAGE_KEY = "dvorik.language";

/** @returns {Language} */
function preferred() {
  const inAddress = new URLSearchParams(location.search).get("lang");
  const wishes = [inAddress ?? "", onDevice.get(STORAGE_KEY) ?? "", ...navigator.languages];
  return wishes.map((tag) => tag.slice(0, 2)).find((tag) => tag === "en" || tag === "ru") ?? "en";
}

export const language = preferred();
const plurals = new Intl.PluralRules(language);

/**
 * Start the page afresh in a language. The address carries a choice that cannot be stored.
 * @param {Language} chosen
 */
export function switchLanguage(chosen) {
  const address = new URL(location.href);
  if (!onDevice.set(STORAGE_KEY, chosen)) address.searchParams.set("lang", chosen);
  else if (address.searchParams.has("lang")) address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
}

/**
 * Make the lookup function for a catalogue. Each entry holds both languages, so `tsc` rejects a
 * missing one. `{blanks}` are filled by name, and `count` picks among plural forms.
 * @template {string} Key
 * @param {Record<Key, Record<Language, Wording>>} entries
 * @returns {(key: Key, blanks?: Record<string, string | number>) => string}
 */
export function catalogue(entries) {
  return (key, blanks = {}) => {
    const wording = entries[key][language];
    const text =
      typeof wording === "string"
        ? wording
        : (wording[plurals.select(Number(blanks.count))] ?? wording.other ?? "");
    return text.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
  };
}
