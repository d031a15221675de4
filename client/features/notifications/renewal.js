/** Keeps the server told of this browser's subscription, on any page. */

import { explainFailure } from "../../net/api.js";
import { guest, guestEvents } from "../../net/guest.js";
import { renew } from "./subscription.js";

export function keepSubscribed() {
  // Nobody has asked for this, so a failure is not shown: the next visit tries again.
  const renewQuietly = () => renew().catch(explainFailure);
  let known = guest?.id;
  guestEvents.addEventListener("change", () => {
    if (guest?.id !== known) renewQuietly();
    known = guest?.id;
  });
  renewQuietly();
}
