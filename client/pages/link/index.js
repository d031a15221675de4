/** Where a private link leads: this device becomes its guest, once the person has agreed. */

import { h } from "../../lib/render.js";
import { account } from "../../net/account.js";
import { ApiError } from "../../net/api.js";
import { adopt, lookUpGuest } from "../../net/guest.js";
import { button, linkButton } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { say } from "./words.js";

export const title = say("title");
const NOT_FOUND = 404;

export default async function openLink() {
  // Left in the address, the key would go into bookmarks and screenshots. In the history's entry
  // it outlasts a reload, as on a change of language, and goes when `accept` replaces the entry.
  const key = location.hash.slice(1) || history.state?.key;
  history.replaceState({ ...history.state, key }, "", location.pathname + location.search);
  const query = new URLSearchParams(location.search);
  const [room, club] = ["room", "club"].map((name) => encodeURIComponent(query.get(name) ?? ""));
  const onward = room ? `/r/${room}` : club ? `/c/${club}` : "/me";
  if (!key) return deadEnd(say("noKey"), say("noKeyHint"));
  /** @type {import("../../lib/render.js").Content} */
  let screen = null;

  /** @param {unknown} error */
  function explain(error) {
    if (!(error instanceof ApiError)) throw error;
    const again = button(say("tryAgain"), () => ask().catch(explain), { primary: true });
    const dead = error.status === NOT_FOUND;
    screen = dead ? deadEnd(say("dead"), say("deadHint")) : deadEnd(title, error.message, again);
  }

  async function ask() {
    const [owner, here] = await Promise.all([account.ownerOf(key), lookUpGuest()]);
    if (here?.id === owner.id) return location.replace(onward);
    const accept = () =>
      adopt(account.addDevice(key)).then(() => location.replace(onward), explain);
    const answers = [
      linkButton(say("cancel"), "/"),
      button(say("accept"), accept, { primary: true }),
    ];
    const hint = here ? say("replaces", { name: here.name }) : say("brings");
    screen = deadEnd(say("question", { name: owner.name }), hint, h("div.ui-buttons", answers));
  }

  await ask().catch(explain);
  return () => screen;
}
