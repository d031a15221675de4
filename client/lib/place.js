/**
 * My place on a page, kept through Back, Forward, a reload and a change of language.
 *
 * Each entry in the history carries only an id, and the places are in the tab's storage: a page
 * that is left by Back can no longer write to its entry, and Safari limits how often any may.
 */

import { inTab } from "./storage.js";

const STORAGE_KEY = "dvorik.places";
/** As many entries as a browser keeps in a tab's history. */
const MOST_PLACES = 50;

/** @returns {{entry: string, scroll: number, state: object}[]} The latest first. */
function stored() {
  return JSON.parse(inTab.get(STORAGE_KEY) ?? "[]");
}

/** The place of the history's present entry. */
export class Place {
  /** How far down the page was scrolled. */
  scroll = 0;
  #state = {};
  /** @type {string} */
  #entry = history.state?.entry ?? Math.random().toString(36).slice(2);

  constructor() {
    history.replaceState({ ...history.state, entry: this.#entry }, "");
    const kept = stored().find(({ entry }) => entry === this.#entry);
    if (kept) [this.scroll, this.#state] = [kept.scroll, kept.state];
  }

  /**
   * @template {object} State
   * @param {State} initial Plain JSON, for a first visit.
   * @returns {State} As it was left. Change it freely: it is saved when the page is left or hidden.
   */
  keep(initial) {
    return Object.assign(this.#state, { ...initial, ...this.#state });
  }

  save() {
    const mine = { entry: this.#entry, scroll: this.scroll, state: this.#state };
    const others = stored().filter(({ entry }) => entry !== this.#entry);
    inTab.set(STORAGE_KEY, JSON.stringify([mine, ...others].slice(0, MOST_PLACES)));
  }
}
