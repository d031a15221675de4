/** The link that makes another device me. The server keeps no copy to show a second time. */

import { fill, html } from "../../lib/dom.js";
import { account } from "../../net/account.js";
import { ensureGuest, guest } from "../../net/guest.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { copyLink, drawQr } from "../../ui/sharing.js";
import { say } from "./words.js";

/** @import { Invitation } from "../../net/protocol.js" */

export async function privateLink() {
  const status = html("p", { class: "profile-status", role: "status" });
  const shown = html("div", { class: "profile-link" });
  const make = button(say("makeLink"), makeLink, { primary: true });
  const revoke = button(say("revoke"), askToRevoke);

  async function refresh() {
    const { active, devices } = guest ? await account.link() : { active: false, devices: 1 };
    const state = say(active ? "linkActive" : "noLink");
    status.textContent = `${state} ${say("devices", { count: devices })}`;
    fill(make, say(active ? "replaceLink" : "makeLink"));
    make.classList.toggle("primary", !active);
    revoke.hidden = !active && devices <= 1;
  }

  async function makeLink() {
    // A guest who has been signed out meanwhile is refused, and the page says so.
    if (!guest) await ensureGuest();
    fill(shown, ...showOnce(await account.makeLink()));
    shown.querySelector("button")?.focus();
    await refresh();
  }

  function askToRevoke() {
    async function act() {
      await account.revokeLink();
      fill(shown);
      await refresh();
    }
    const { closed } = openDialog({
      title: say("revokeTitle"),
      content: [html("p", { class: "ui-hint" }, say("revokeHint"))],
      confirm: { label: say("revoke"), act },
    });
    closed.addEventListener("abort", () => revoke.hidden && make.focus());
  }

  await refresh();
  return html(
    "section",
    { class: "profile-part ui-panel" },
    html("h2", {}, say("otherDevice")),
    html("p", {}, say("linkHint")),
    shown,
    status,
    html("div", { class: "profile-buttons" }, make, revoke),
  );
}

/** @param {Invitation} link */
function showOnce({ url, qr }) {
  const field = html("input", {
    class: "ui-input",
    readonly: true,
    value: url,
    "aria-label": say("privateLink"),
  });
  field.addEventListener("focus", () => field.select());
  return [
    html("p", {}, html("b", {}, say("warning")), say("shownOnce")),
    drawQr(qr),
    field,
    button(say("copy"), () => copyLink(url), { primary: true, icon: "copy" }),
  ];
}
