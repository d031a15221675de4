/** Reading and typing messages at the table. */

import { tool } from "../../features/table/tool.js";
import { lineList } from "../../features/talk/lines.js";
import { say } from "../../features/talk/words.js";
import { html } from "../../lib/dom.js";
import { enterSheet, leaveSheet } from "../../lib/history.js";
import { h, mount, takeFocus } from "../../lib/render.js";
import { say as sayOfUi } from "../../ui/words.js";
import { remarkButtons } from "./remarks.js";

/** @import { Room } from "./index.js" */

const MAX_LENGTH = 500;
/** With less height than this, as above a keyboard, the set phrases give way to the messages. */
const CRAMPED_PX = 420;

/** @param {Room} room */
export function chatButton(room) {
  const count = room.chat.unread.length;
  const label = count ? say("unread", { count }) : say("messages");
  return tool(label, "talk", () => openChat(room), { "data-unread": count > 0 && count });
}

/** @param {Room} room */
function openChat(room) {
  const { chat, connection, ask } = room;
  if (chat.dialog) return;
  const life = new AbortController();
  const { signal } = life;
  let problem = "";

  function close() {
    if (signal.aborted) return;
    chat.dialog = null;
    life.abort();
    dialog.close();
    dialog.remove();
    leaveSheet();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = chat.draft.trim();
    if (!text) return;
    [chat.draft, problem] = ["", ""];
    dialog.querySelector(".talk-scroll")?.scrollTo(0, 0);
    if (await ask({ type: "chat", text })) return;
    [chat.draft, problem] = [`${text} ${chat.draft}`.trim(), chat.refusal];
  }

  function head() {
    const asked = connection.waiting.filter((message) => message.type === "mute").at(-1);
    const checked = asked?.on ?? room.state.talk?.muted ?? false;
    const onchange = () => ask({ type: "mute", on: !checked });
    return h(
      "div.talk-head",
      h("h2", say("messages")),
      h("label.room-mute", h("input", { type: "checkbox", checked, onchange }), say("mute")),
      tool(sayOfUi("close"), "close", close, { type: "button" }),
    );
  }

  function log() {
    const { lines } = chat;
    const sending = connection.waiting.flatMap((each) => (each.type === "chat" ? each.text : []));
    const empty = lines.length + sending.length === 0;
    const hint = room.state.talk?.muted ? say("muted") : empty && say("none");
    return h(
      "div.talk-scroll",
      { role: "log", tabindex: 0, "aria-label": say("messages") },
      hint && h("p.ui-hint", hint),
      !empty && lineList(lines, sending),
    );
  }

  function compose() {
    const field = h("input.ui-input", {
      value: chat.draft,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        (chat.draft = target.value),
      maxlength: MAX_LENGTH,
      placeholder: say("message"),
      "aria-label": say("message"),
      autocomplete: "off",
      enterkeyhint: "send",
      dir: "auto",
    });
    // The field keeps the focus, or a phone would put its keyboard away under the finger.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return h(
      "div.talk-compose",
      field,
      h("button.ui-button.primary", { onmousedown }, say("send")),
    );
  }

  const phrases = { role: "group", "aria-label": say("phrases") };
  const view = () =>
    h(
      "form",
      { onsubmit },
      head(),
      log(),
      problem && h("p.ui-problem", { role: "alert" }, problem),
      h("div.talk-phrases", phrases, remarkButtons(ask, close)),
      compose(),
    );
  const attributes = { class: "ui-dialog talk-dialog", "aria-label": say("messages") };
  const dialog = html("dialog", { ...attributes, onclose: close });
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && close());
  addEventListener("popstate", close, { signal });
  keepInPlace(dialog, signal);
  chat.dialog = { close, redraw: mount(document.body.appendChild(dialog), view, signal) };
  enterSheet();
  chat.markRead();
  dialog.showModal();
  // On a phone, whoever came to read is spared the keyboard.
  const first = matchMedia("(pointer: fine)").matches ? ".ui-input" : ".talk-scroll";
  takeFocus(/** @type {HTMLElement} */ (dialog.querySelector(first)));
}

/**
 * Tell the style sheet what a keyboard has left of the screen, and where the panel is.
 * @param {HTMLElement} dialog
 * @param {AbortSignal} signal
 */
function keepInPlace(dialog, signal) {
  const visible = /** @type {VisualViewport} */ (visualViewport);
  const fit = () => {
    dialog.style.setProperty("--visible-top", `${visible.offsetTop}px`);
    dialog.style.setProperty("--visible-height", `${visible.height}px`);
    const panel = document.querySelector(".room-panel")?.getBoundingClientRect();
    for (const measure of /** @type {const} */ (["left", "top", "width", "height"])) {
      dialog.style.setProperty(`--panel-${measure}`, `${panel?.[measure]}px`);
    }
    dialog.classList.toggle("cramped", visible.height < CRAMPED_PX);
  };
  for (const type of ["resize", "scroll"]) visible.addEventListener(type, fit, { signal });
  fit();
}
