/** Taking who I am to another browser, and bringing it into this one. */

import { h } from "../../lib/render.js";
import { onDevice } from "../../lib/storage.js";
import { account } from "../../net/account.js";
import { ApiError } from "../../net/api.js";
import { lookUpGuest } from "../../net/guest.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { copyLink } from "../../ui/sharing.js";
import { keyIn, linkPath } from "./links.js";
import { say } from "./words.js";

const WELCOMED = "dvorik.installed";
const BAD_REQUEST = 400;

/** @param {{code?: string, title?: string, hint?: string}} [about] */
export function askForLink({ code, title = say("haveLink"), hint = say("pasteHint") } = {}) {
  let typed = "";
  function act() {
    const key = keyIn(typed);
    if (!key) throw new ApiError(say("notALink"), BAD_REQUEST);
    location.assign(linkPath(key, code));
  }
  const content = () =>
    h("input.ui-input", {
      value: typed,
      placeholder: say("privateLink"),
      "aria-label": say("privateLink"),
      autocomplete: "off",
      autocapitalize: "none",
      spellcheck: "false",
      oninput: ({ target }) => (typed = target.value),
    });
  return openDialog({ title, hint, content, confirm: { label: say("goOn"), act } });
}

/** @param {string} code The room to open there. */
export async function carryAcross(code) {
  const { active } = await account.link();
  let url = "";
  // Only on a tap, since a new link ends the last one.
  async function copy() {
    if (!url) {
      const made = new URL((await account.makeLink()).url);
      url = made.origin + linkPath(made.hash.slice(1), code);
      redraw();
    }
    await copyLink(url);
  }
  const field = {
    readonly: true,
    "aria-label": say("privateLink"),
    placeholder: say("privateLink"),
  };
  const content = () => [
    h("p", h("b", say("keepSecret")), active && ` ${say("replacesLink")}`),
    h("input.ui-input", { ...field, value: url, onfocus: ({ target }) => target.select() }),
    button(say("copyLink"), copy, { primary: true, icon: "copy" }),
  ];
  const { redraw } = openDialog({ title: say("carry"), hint: say("carryHint"), content });
}

/** From iOS 17.2 an installed app starts with Safari's cookies. Before that it starts with none. */
export async function welcomeInstalledApp() {
  if (onDevice.get(WELCOMED) || (await lookUpGuest())) return;
  onDevice.set(WELCOMED, "1");
  askForLink({ title: say("playedBefore"), hint: say("playedBeforeHint") });
}
