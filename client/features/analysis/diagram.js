/** Printing the position on the board, with its comment. */

import { html } from "../../lib/dom.js";
import { loadModule } from "../../net/loading.js";
import { say } from "./words.js";

/** @import { Sandbox } from "../sandbox/index.js" */

/** @type {(sandbox: Sandbox, title: string, comment: string) => Promise<void>} */
export async function printDiagram({ game, scene }, title, comment) {
  const { default: draw } = await loadModule(import(`../../games/${game.name}/mini.js`));
  const turn = scene?.turn ?? null;
  const sheet = html(
    "figure",
    { class: "analysis-diagram" },
    html("h2", {}, title),
    draw(scene?.view),
    html("b", {}, turn === null ? "" : say("toMove", { side: game.sides[turn] })),
    html("p", {}, comment),
  );
  document.querySelector(".analysis-diagram")?.remove();
  document.body.append(sheet);
  for (const event of ["afterprint", "popstate"])
    addEventListener(event, () => sheet.remove(), { once: true });
  print();
}
