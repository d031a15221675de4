/** Something to watch, always: the best public game, a recent one over again, or two computers. */

import { h } from "../../lib/render.js";
import { pause } from "../../lib/time.js";
import { ApiError } from "../../net/api.js";
import { subscribe } from "../../net/live.js";
import { linkButton } from "../../ui/controls.js";
import { playExhibition, playOver, watchLive } from "./shows.js";
import { Stage } from "./stage.js";
import { say } from "./words.js";

/** @import { Featured } from "../../net/protocol.js" */

export const title = say("title");
export const styles = [new URL("./watch.css", import.meta.url)];

const AFTER_FAILURE_MS = 4000;
const LOOK_AGAIN_MS = 100;

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openWatch({ signal, redraw }) {
  const stage = new Stage(redraw, signal);
  /** @type {Featured | null} */
  let featured = null;
  /** Ends what is on. Only a live game is not ended for a live game. */
  let show = new AbortController();
  let [isLive, problem] = [false, ""];
  /** @type {Set<string>} */
  const seen = new Set();

  /** @param {Featured} fresh */
  function hear(fresh) {
    featured = fresh;
    if (fresh.live && !isLive) show.abort();
  }

  /** @param {Featured} on */
  function next({ live, replays }) {
    const code = live ?? replays.find((each) => !seen.has(each));
    isLive = live !== null;
    if (!code) return playExhibition(stage, show.signal);
    seen.add(code);
    const isGone = () => featured?.live !== code;
    return isLive
      ? watchLive(stage, code, isGone, show.signal)
      : playOver(stage, code, show.signal);
  }

  async function run() {
    while (!signal.aborted) {
      show = new AbortController();
      try {
        await (featured ? next(featured) : pause(LOOK_AGAIN_MS, signal));
      } catch (error) {
        if (show.signal.aborted) continue;
        if (!(error instanceof ApiError)) throw error;
        problem = error.message;
        redraw();
        await pause(AFTER_FAILURE_MS, signal);
        problem = "";
      } finally {
        show.abort();
      }
    }
  }

  signal.addEventListener("abort", () => show.abort());
  subscribe("featured", hear, signal, { shared: true });
  run().catch(reportError);

  return () => {
    const { label, about, status, tools, address } = stage.bill();
    return h(
      "div.watch",
      stage.element,
      h(
        "div.watch-panel.ui-panel",
        h("h1", { class: isLive && "live" }, label || title),
        h("p", about),
        h("p.watch-status", { role: "status" }, problem || status),
        h("div.watch-tools", tools, linkButton(say(address ? "open" : "play"), address ?? "/")),
      ),
    );
  };
}
