/** Where a club's link leads: what joining means, and the name to join under. */

import { h } from "../../lib/render.js";
import { ApiError, explainFailure, request } from "../../net/api.js";
import { ensureGuest, guest, renameGuest } from "../../net/guest.js";
import { textField } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { say } from "./words.js";

/** @type {(code: string, key: string) => Promise<import("../../lib/render.js").Content | (() => import("../../lib/render.js").Content)>} */
export async function askToJoin(code, key) {
  /** @type {import("../../net/protocol.js").Doorplate} */
  let plate;
  try {
    plate = await request("POST", `clubs/${code}/members`, { key, look: true });
  } catch (error) {
    if (!(error instanceof ApiError) || error.transient) throw error;
    return deadEnd(say("deadLink"), error.message);
  }
  setTitle(plate.name);
  let [name, busy, problem] = [guest?.name ?? "", false, ""];

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      if ((await ensureGuest()).name !== name) await renameGuest(name);
      await request("POST", `clubs/${code}/members`, { key });
      dispatchEvent(new PopStateEvent("popstate"));
    } catch (error) {
      [busy, problem] = [false, explainFailure(error)];
    }
  }

  const about = say("invitedBy", { names: plate.organisers.join(", "), count: plate.members });
  return () =>
    deadEnd(
      plate.name,
      about,
      h(
        "form.ui-list.club-joining",
        { onsubmit },
        h("p.club-terms", say("joiningMeans")),
        textField(say("yourName"), name, (typed) => (name = typed), { maxlength: 32 }),
        h("p.ui-problem", { role: "alert" }, problem),
        h("button.ui-button.primary", { "aria-busy": busy && "true" }, say("join")),
      ),
    );
}
