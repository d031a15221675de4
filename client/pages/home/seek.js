/** Waiting to be paired with a stranger. */

import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { repeat } from "../../lib/time.js";
import { ensureGuest } from "../../net/guest.js";
import { subscribe } from "../../net/live.js";
import { loadStyles } from "../../net/loading.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { Seek } from "../../net/protocol.js" */

const TICK_MS = 250;

/**
 * The seek lasts as long as its dialog.
 * @param {Game} game
 * @param {boolean} rated
 */
export async function playAnyone(game, rated) {
  await Promise.all([loadStyles(new URL("./seek.css", import.meta.url)), ensureGuest()]);
  let [ends, called] = [0, false];
  const content = () => {
    const seconds = Math.ceil((ends - performance.now()) / 1000);
    return [
      h("p.home-seek", { role: "timer" }, seconds > 0 ? `${seconds}` : ""),
      h("p.home-seek-news", { role: "status" }, called ? say("seekCalled") : ""),
    ];
  };
  const { close, closed, redraw } = openDialog({
    title: say("seeking"),
    hint: say(rated ? "ratedSeekHint" : "seekHint", { game: game.title }),
    content,
    cancels: true,
  });
  /** @param {Seek | {refused: string}} seek */
  function hear(seek) {
    if ("refused" in seek) {
      close();
      toast(seek.refused);
    } else if (seek.code === null) {
      [ends, called] = [performance.now() + seek.computer_in, called || Boolean(seek.called)];
    } else {
      close();
      navigate(`/r/${seek.code}`);
    }
  }
  subscribe(`seek:${game.name}${rated ? ":rated" : ""}`, hear, closed);
  repeat(redraw, TICK_MS, closed);
}
