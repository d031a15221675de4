/** Stepping back through a room's game, while it goes on, and returning to the present. */

import { catalogue } from "../../lib/language.js";
import { request } from "../../net/api.js";
import { toastFailure } from "../../ui/toast.js";
import { playersOf, sceneOf } from "./players.js";
import { tool } from "./tool.js";

/** @import { PastScene, PastScenes, State } from "../../net/protocol.js" */
/** @import { Table } from "./table.js" */

const STRETCH = 100;

const say = catalogue({
  back: { en: "Back a move", ru: "На ход назад" },
  forward: { en: "Forward a move", ru: "На ход вперёд" },
  present: { en: "Back to the present", ru: "К текущей позиции" },
  earlier: { en: "Earlier", ru: "Раньше" },
  moveOf: { en: "Move {ply} of {count}", ru: "Ход {ply} из {count}" },
});

export class Rewind {
  /** @type {number | null} How many moves the table shows. Null in the present. */
  ply = null;
  /** @type {number | null} What has been asked for, and may be on its way. */
  #wanted = null;
  /** @type {Map<number, PastScene>} */
  #scenes = new Map();
  /** @type {State | null} */
  #state = null;
  #table;
  #changed;

  /**
   * @param {Table} table
   * @param {() => void} changed If `ply` is then null, it puts the game back on the table.
   */
  constructor(table, changed) {
    this.#table = table;
    this.#changed = changed;
  }

  /** @param {State} state Another game, or a takeback, leaves no past to be in. */
  follow(state) {
    const before = this.#state;
    this.#state = state;
    if (before?.game_id === state.game_id && state.ply - before.ply === state.step - before.step)
      return;
    this.#scenes = new Map();
    this.ply = this.#wanted = null;
  }

  get caption() {
    const [ply, count] = [this.ply, this.#state?.ply ?? 0];
    return ply === null
      ? null
      : { headline: say("earlier"), detail: say("moveOf", { ply, count }) };
  }

  tools() {
    const latest = this.#state?.ply ?? 0;
    const off = (/** @type {boolean} */ is) => ({ "aria-disabled": `${is}` });
    return [
      tool(say("back"), "back", () => this.step(-1), off((this.ply ?? latest) === 0)),
      tool(say("forward"), "forward", () => this.step(1), off(this.ply === null)),
      tool(say("present"), "last", () => this.step(Infinity), off(this.ply === null)),
    ];
  }

  /** @param {KeyboardEvent} event The board's squares and dialogs have their own use for arrows. */
  press(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way && !event.defaultPrevented && !event.altKey && !document.querySelector(":modal"))
      this.step(way);
  }

  /** @param {number} moves */
  step(moves) {
    return this.goTo((this.#wanted ?? this.#state?.ply ?? 0) + moves).catch((error) => {
      this.#wanted = this.ply;
      toastFailure(error);
    });
  }

  /** @param {number} ply */
  async goTo(ply) {
    const [state, scenes] = [this.#state, this.#scenes];
    if (!state || ply < 0) return;
    const wanted = ply < state.ply ? ply : null;
    this.#wanted = wanted;
    if (wanted !== null && !scenes.has(wanted)) {
      const from = wanted - (wanted % STRETCH);
      /** @type {PastScenes} */
      const past = await request(
        "GET",
        `rooms/${state.code}/scenes?from=${from}&to=${from + STRETCH}`,
      );
      for (const scene of past.scenes) scenes.set(scene.ply, scene);
    }
    if (wanted !== this.#wanted || scenes !== this.#scenes) return;
    const scene = wanted === null ? undefined : scenes.get(wanted);
    this.ply = scene ? wanted : null;
    if (scene) {
      const { view, turn, last } = scene;
      const shown = { ...sceneOf(state), view, turn, last, step: scene.ply, losers: undefined };
      this.#table.showAside(shown, playersOf(state));
    }
    this.#changed();
  }
}
