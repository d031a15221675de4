/** Waiting to be paired with a stranger. */

import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { pause } from "../../lib/time.js";
import { api, nullIfTransient } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { loadStyles } from "../../net/loading.js";
import { openDialog } from "../../ui/dialog.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */

const SEEK_EVERY_MS = 1000;

/**
 * @param {Game} game
 * @param {boolean} rated
 */
export async function playAnyone(game, rated) {
  await loadStyles(new URL("./seek.css", import.meta.url));
  let seconds = "";
  const { close, closed, redraw } = openDialog({
    title: say("seeking"),
    hint: say(rated ? "ratedSeekHint" : "seekHint", { game: game.title }),
    content: () => h("p.home-seek", { role: "timer" }, seconds),
    cancels: true,
  });
  try {
    await ensureGuest();
    while (!closed.aborted) {
      const seek = await api.seek(game.name, rated).catch(nullIfTransient);
      // Even just after Cancel: a pair has been made, and the other person is on their way.
      if (seek?.code) return navigate(`/r/${seek.code}`);
      if (seek?.code === null) seconds = `${Math.ceil(seek.computer_in / 1000)}`;
      redraw();
      await pause(SEEK_EVERY_MS, closed);
    }
    await api.stopSeeking(game.name).catch(nullIfTransient);
  } finally {
    close();
  }
}
