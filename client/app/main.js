/** The entry point: the frame that every page shares. */

import "../features/preferences/index.js";
import { openPreferences } from "../features/preferences/open.js";
import { html } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { countSlidingTaps, dropStrayTaps } from "../lib/taps.js";
import { nullIfTransient } from "../net/api.js";
import { guest, guestEvents } from "../net/guest.js";
import { loadModule } from "../net/loading.js";
import { header } from "../ui/header.js";
import { liveRegions } from "../ui/toast.js";
import { say } from "../ui/words.js";
import { startRouter } from "./router.js";

/** @type {import("./routes.js").Route[]} */
const routes = JSON.parse(document.getElementById("routes")?.textContent ?? "");
const sections = routes.flatMap(({ paths, menu, minor }) =>
  menu ? { href: paths[0], label: say(menu), minor } : [],
);
const outlet = html("div", { class: "outlet" });

document.documentElement.lang = language;
document.body.append(header(sections, openPreferences), outlet, liveRegions());
countSlidingTaps();
dropStrayTaps();
guestEvents.addEventListener("change", () => {
  // The page itself works without them.
  if (guest) import("./guest-features.js").catch(console.warn);
});
startRouter(outlet, routes);
// Only on iOS is it defined, and only there has an installed app cookies of its own.
if ("standalone" in navigator && navigator.standalone && location.pathname === "/") {
  loadModule(import("../features/this-is-me/dialogs.js"))
    .then(({ welcomeInstalledApp }) => welcomeInstalledApp())
    .catch(nullIfTransient);
}
