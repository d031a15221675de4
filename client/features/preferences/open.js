/** The dialog of preferences is fetched when it is first asked for. */

import { loadModule, loadStyles } from "../../net/loading.js";

export async function openPreferences() {
  const styles = loadStyles(new URL("./dialog.css", import.meta.url));
  const [{ showPreferences }] = await Promise.all([loadModule(import("./dialog.js")), styles]);
  showPreferences(document.querySelector(".board-box")?.getAttribute("data-game") ?? undefined);
}
