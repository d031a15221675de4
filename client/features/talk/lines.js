/** Typed messages, as a list. */

import { language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { loadStyles } from "../../net/loading.js";
import { say } from "./words.js";

/** @import { ChatLine } from "../../net/protocol.js" */

const time = new Intl.DateTimeFormat(language, { timeStyle: "short" });
const dayAndTime = new Intl.DateTimeFormat(language, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export function loadTalkStyles() {
  return loadStyles(new URL("./talk.css", import.meta.url));
}

/**
 * @param {ChatLine[]} lines
 * @param {string[]} unconfirmed My own, which the server has yet to take.
 */
export function lineList(lines, unconfirmed = []) {
  const today = new Date().toDateString();
  const kept = lines.map(({ n, name, mine, text, at }) => {
    const when = (new Date(at).toDateString() === today ? time : dayAndTime).format(at);
    const about = h("small", h("bdi", mine ? say("you") : name), ` · ${when}`);
    return h("li", { key: n, class: mine && "mine" }, about, h("p", { dir: "auto" }, text));
  });
  const sending = unconfirmed.map((text) =>
    h("li.mine.unconfirmed", h("small", say("sending")), h("p", { dir: "auto" }, text)),
  );
  return h("ol.talk-lines", kept, sending);
}

/** @param {ChatLine[]} lines Of a game that is over. */
export function transcript(lines) {
  const list = h(
    "div.talk-scroll",
    { tabindex: 0, role: "group", "aria-label": say("messages") },
    lineList(lines),
  );
  return lines.length > 0 && h("section.talk-transcript", h("h2", say("messages")), list);
}
