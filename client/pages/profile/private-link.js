/** The link that makes another device me. The server keeps no copy to show a second time. */

import { askForLink } from "../../features/this-is-me/dialogs.js";
import { say as sayOfLinks } from "../../features/this-is-me/words.js";
import { h } from "../../lib/render.js";
import { account } from "../../net/account.js";
import { ensureGuest, guest } from "../../net/guest.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { copyLink, drawQr } from "../../ui/sharing.js";
import { say } from "./words.js";

/** @import { Invitation } from "../../net/protocol.js" */

/** @param {() => void} redraw */
export async function privateLink(redraw) {
  let status = guest ? await account.link() : { active: false, devices: 1 };
  /** @type {Invitation | null} */
  let made = null;

  async function make() {
    // A guest who has been signed out meanwhile is refused, and the page says so.
    if (!guest) await ensureGuest();
    made = await account.makeLink();
    status = await account.link();
  }

  async function revoke() {
    await account.revokeLink();
    made = null;
    status = await account.link();
  }

  function askToRevoke() {
    const confirm = { label: say("revoke"), act: revoke };
    const { closed } = openDialog({ title: say("revokeTitle"), hint: say("revokeHint"), confirm });
    closed.addEventListener("abort", redraw);
  }

  return () => {
    const { active, devices } = status;
    const state = `${say(active ? "linkActive" : "noLink")} ${say("devices", { count: devices })}`;
    return h(
      "section.profile-part.ui-panel",
      { tabindex: -1 },
      h("h2", say("otherDevice")),
      h("p", say("linkHint")),
      made && showOnce(made),
      h("p.profile-status", { role: "status" }, state),
      h(
        "div.profile-buttons",
        button(say(active ? "replaceLink" : "makeLink"), make, { key: "make", primary: !active }),
        (active || devices > 1) && button(say("revoke"), askToRevoke),
        button(sayOfLinks("haveLink"), () => askForLink()),
      ),
    );
  };
}

/** @param {Invitation} link */
function showOnce({ url, qr }) {
  const field = { readonly: true, value: url, "aria-label": say("privateLink") };
  return h(
    "div.profile-link",
    { key: url, whenDrawn: (box) => box.querySelector("button").focus() },
    h("p", h("b", say("warning")), say("shownOnce")),
    drawQr(qr),
    h("input.ui-input", { ...field, onfocus: ({ target }) => target.select() }),
    button(say("copy"), () => copyLink(url), { primary: true, icon: "copy" }),
  );
}
