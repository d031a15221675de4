/** What has been played in the position on the board: in public games, or in my own. */

import { h } from "../../lib/render.js";
import { explainFailure, request } from "../../net/api.js";
import { say as coachSays } from "../coach/words.js";
import { say } from "./words.js";

/** @import { Continuation } from "../../net/protocol.js" */
/** @import { Sandbox } from "../sandbox/index.js" */

export class Explorer {
  /** @type {Continuation[] | string} Or words in their place. */
  #found = "";

  turnTo() {
    this.#found = coachSays("thinking");
  }

  /** @type {(sandbox: Sandbox, mine: boolean, signal: AbortSignal) => Promise<void>} */
  async look({ game, scene, variants }, mine, signal) {
    const asked = { game: game.name, position: scene?.position, variants, mine };
    const found = await request("POST", "explorer", asked).then(
      ({ moves }) => moves,
      explainFailure,
    );
    if (!signal.aborted)
      this.#found = found.length > 0 ? found : say(mine ? "noneOfMine" : "noGames");
  }

  /** @type {(sides: string[], play: (move: string) => unknown) => import("../../lib/render.js").Content} */
  view([white, black], play) {
    const found = this.#found;
    if (typeof found === "string") return h("div.analysis-explorer", h("p", found));
    const rows = found.map(({ move, results }) =>
      h(
        "tr",
        h("th", { scope: "row" }, h("button.analysis-move", { onclick: () => play(move) }, move)),
        [results[0] + results[1] + results[2], ...results].map((count) => h("td", count)),
      ),
    );
    const headings = [say("move"), say("games"), white, say("draw"), black].map((name) =>
      h("th", name),
    );
    return h(
      "div.analysis-explorer",
      { tabindex: 0 },
      h("table", h("thead", h("tr", headings)), h("tbody", rows)),
    );
  }
}
