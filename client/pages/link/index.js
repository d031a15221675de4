/** Where a private link leads: this device becomes its guest, once the person has agreed. */

import { fill, html } from "../../lib/dom.js";
import { account } from "../../net/account.js";
import { ApiError } from "../../net/api.js";
import { adopt, lookUpGuest } from "../../net/guest.js";
import { button } from "../../ui/button.js";
import { deadEnd } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { say } from "./words.js";

/** @import { Visit } from "../../ui/page.js" */

const NOT_FOUND = 404;

/** @param {Visit} visit */
export default async function openLink({ element }) {
  // Left in the address, the key would go into bookmarks and screenshots. In the history's entry
  // it outlasts a reload, as on a change of language, and goes when `accept` replaces the entry.
  const key = location.hash.slice(1) || history.state?.key;
  history.replaceState({ ...history.state, key }, "", location.pathname + location.search);
  setTitle(say("title"));

  /** @param {unknown} error */
  function explain(error) {
    if (!(error instanceof ApiError)) throw error;
    const again = button(say("tryAgain"), ask, { primary: true });
    if (error.status === NOT_FOUND) fill(element, deadEnd(say("dead"), say("deadHint")));
    else fill(element, deadEnd(say("title"), error.message, again));
  }

  async function accept() {
    await adopt(account.addDevice(key));
    location.replace("/me");
  }

  async function ask() {
    try {
      const [owner, here] = await Promise.all([account.ownerOf(key), lookUpGuest()]);
      if (here?.id === owner.id) return location.replace("/me");
      const answers = html(
        "div",
        { class: "ui-buttons" },
        html("a", { class: "ui-button", href: "/" }, say("cancel")),
        button(say("accept"), () => accept().catch(explain), { primary: true }),
      );
      const hint = here ? say("replaces", { name: here.name }) : say("brings");
      fill(element, deadEnd(say("question", { name: owner.name }), hint, answers));
    } catch (error) {
      explain(error);
    }
  }

  if (key) await ask();
  else fill(element, deadEnd(say("noKey"), say("noKeyHint")));
}
