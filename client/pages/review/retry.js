/** Playing one position of the game again, and hearing what the coach thinks of the new move. */

import { drawVerdict, isFault, nameMove } from "../../features/coach/index.js";
import { Sandbox } from "../../features/sandbox/index.js";
import { h } from "../../lib/render.js";
import { ApiError } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { positionBefore } from "./source.js";
import { say } from "./words.js";

/** @import { Content } from "../../lib/render.js" */
/** @import { Study } from "./index.js" */
/** @import { Stage } from "./screen.js" */

/**
 * The try is judged by what the player could know, so no other hand is shown.
 * @param {Stage} stage
 * @param {Study} study
 * @param {number} ply
 * @param {() => void} leave
 */
export function startRetry({ board, showBeside }, study, ply, leave) {
  const { game, record, scenes, players, module } = study;
  const { seat, move: played } = record.moves[ply];
  const sandbox = new Sandbox(board, game, module, { onMove: judge });
  /** Counts tries, so that a late verdict on an earlier one is dropped. */
  let attempts = 0;

  /** @type {(words: Content, mayTryAgain: boolean) => void} */
  function tell(words, mayTryAgain) {
    const again = mayTryAgain && button(say("tryAgain"), begin, { icon: "again" });
    showBeside({ words, actions: [again, button(say("backToReview"), leave, { icon: "undo" })] });
  }

  /** @type {<T>(asking: Promise<T>, use: (answer: T) => void) => Promise<void>} Or tell why not. */
  async function whenAnswered(asking, use) {
    const attempt = ++attempts;
    try {
      const answer = await asking;
      if (attempt === attempts) use(answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (attempt === attempts) tell(h("p.ui-problem", error.message), true);
    }
  }

  /** @param {{view: unknown, turn: number | null}} position Shown with no move to make. */
  function freeze({ view, turn }) {
    sandbox.table.showAside({ view, turn, you: seat, bottom: seat, last: null, step: 0 }, players);
  }

  function begin() {
    // The review has this position already, so the board is there even if the engine is not.
    freeze({ view: scenes[ply].views[seat], turn: scenes[ply].turn });
    const task = h("p", say("wasPlayed", { move: nameMove(played, module) }));
    const loading = sandbox.load({ ...positionBefore(study, ply), seat, players });
    return whenAnswered(loading, () => tell([h("h2", say("findBetter")), task], false));
  }

  /** @param {string} move A try is one move, even where the same seat would move again. */
  function judge(move) {
    if (sandbox.scene?.legal.length) freeze(sandbox.scene);
    const title = h("span", say("yourTry", { move: nameMove(move, module) }));
    tell([h("h2", title), h("p", say("thinking"))], true);
    return whenAnswered(sandbox.ask({ ask: "explain" }), (told) => {
      const upshot = h("b", say(isFault(told) ? "keepLooking" : "found"));
      tell([h("h2", title, drawVerdict(told)), h("p", told.text, " ", upshot)], true);
    });
  }

  tell(null, false);
  begin();
  return {
    destroy() {
      attempts += 1;
      sandbox.destroy();
    },
  };
}
