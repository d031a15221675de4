/**
 * One chapter as I see it: what the server has, with my edits that it has not yet taken.
 *
 * Those are kept on this device until it has. If someone else saved first, they are made again on
 * the newer chapter, so nobody's work is lost.
 */

import { apply, fromNodes, toNodes } from "../../features/analysis/tree.js";
import { onDevice } from "../../lib/storage.js";
import { pause } from "../../lib/time.js";
import { ApiError, request } from "../../net/api.js";

/** @import { Edit } from "../../features/analysis/tree.js" */
/** @import { SavedChapter } from "../../net/protocol.js" */

/** @typedef {Edit | {do: "rename", name: string}} Change */

const [GATHER_MS, RETRY_MS] = [300, 4000];

export class Draft {
  /** Why my edits are not saved, if a try has failed. */
  problem = "";
  /** @type {Change[]} */
  #unsaved;
  #isSaving = false;
  #saved;
  #path;
  #page;

  /** @type {(path: string, page: {mayEdit: boolean, changed: () => void}) => Promise<Draft>} */
  static async fetch(path, page) {
    return new Draft(path, await request("GET", path), page);
  }

  /**
   * @param {string} path What follows `/api/`.
   * @param {SavedChapter} saved
   * @param {{mayEdit: boolean, changed: () => void}} page A reader's edits are never sent.
   */
  constructor(path, saved, page) {
    this.#path = path;
    this.#saved = saved;
    this.#page = page;
    this.#unsaved = page.mayEdit ? JSON.parse(onDevice.get(this.#key) ?? "[]") : [];
    this.root = fromNodes(saved.chapter.nodes);
    this.name = saved.chapter.name;
    this.#replay();
    this.#save();
  }

  get chapter() {
    return this.#saved.chapter;
  }

  get hasUnsaved() {
    return this.#unsaved.length > 0;
  }

  /** @param {Change} change */
  edit(change) {
    this.#unsaved.push(change);
    this.#make(change);
    this.#keep();
    this.#save();
  }

  /** @param {number} version What the server is known to have. */
  async catchUp(version) {
    if (version > this.#saved.version && !this.#isSaving) await this.#fetch();
  }

  get #key() {
    return `dvorik.unsaved/${this.#path}`;
  }

  #keep() {
    if (this.#page.mayEdit && this.hasUnsaved)
      onDevice.set(this.#key, JSON.stringify(this.#unsaved));
    else if (this.#page.mayEdit) onDevice.remove(this.#key);
  }

  /** @param {Change} change */
  #make(change) {
    if (change.do === "rename") this.name = change.name;
    else apply(this.root, change);
  }

  #replay() {
    for (const change of this.#unsaved) this.#make(change);
  }

  /** @param {boolean} [atAnyVersion] A server that was restored from a backup has gone back. */
  async #fetch(atAnyVersion) {
    /** @type {SavedChapter} */
    const saved = await request("GET", this.#path);
    if (saved.version <= this.#saved.version && !atAnyVersion) return;
    this.#saved = saved;
    [this.root, this.name] = [fromNodes(saved.chapter.nodes), saved.chapter.name];
    this.#replay();
    this.#page.changed();
  }

  /** It goes on after the page is left. */
  async #save() {
    if (this.#isSaving || !this.#page.mayEdit) return;
    this.#isSaving = true;
    for (let wait = GATHER_MS; this.hasUnsaved && wait; ) {
      await pause(wait);
      try {
        await this.#send();
        [this.problem, wait] = ["", GATHER_MS];
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        [this.problem, wait] = [error.message, error.transient ? RETRY_MS : 0];
      }
      this.#isSaving = this.hasUnsaved && wait > 0;
      this.#page.changed();
    }
    this.#isSaving = false;
  }

  async #send() {
    const count = this.#unsaved.length;
    const chapter = { ...this.chapter, name: this.name, nodes: toNodes(this.root) };
    try {
      const { version } = await request("PUT", this.#path, {
        version: this.#saved.version,
        chapter,
      });
      this.#saved = { version, chapter };
      this.#unsaved.splice(0, count);
      this.#keep();
    } catch (error) {
      if (!(error instanceof ApiError && error.conflict)) throw error;
      await this.#fetch(true);
    }
  }
}
