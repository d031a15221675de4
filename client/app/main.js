/** The entry point: the frame that every page shares, and which page lives at which address. */

import { html } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { countSlidingTaps, dropStrayTaps } from "../lib/taps.js";
import { header } from "../ui/header.js";
import { liveRegions } from "../ui/toast.js";
import { startRouter } from "./router.js";

const outlet = html("div", { class: "outlet" });
document.documentElement.lang = language;
document.body.append(header(), outlet, ...liveRegions);
countSlidingTaps();
dropStrayTaps();

const learn = () => import("../pages/learn/index.js");
const puzzles = () => import("../pages/puzzles/index.js");
const review = () => import("../pages/review/index.js");

startRouter(outlet, [
  { path: /^\/$/, load: () => import("../pages/home/index.js") },
  { path: /^\/r\/(?<code>[^/]+)\/?$/, load: () => import("../pages/room/index.js") },
  { path: /^\/r\/(?<code>[^/]+)\/(?<number>[^/]+)\/?$/, load: review },
  { path: /^\/review\/(?<id>[^/]+)\/?$/, load: review },
  { path: /^\/games\/?$/, load: () => import("../pages/games/index.js") },
  { path: /^\/import\/?$/, load: () => import("../pages/import/index.js") },
  { path: /^\/analysis\/?$/, load: () => import("../pages/analysis/index.js") },
  { path: /^\/learn(\/(?<game>[^/]+)(\/(?<lesson>[^/]+))?)?\/?$/, load: learn },
  { path: /^\/puzzles(\/(?<id>[^/]+))?\/?$/, load: puzzles },
  { path: /^\/rules\/(?<page>[^/]+)\/?$/, load: () => import("../pages/rules/index.js") },
  { path: /^\/leaders\/?$/, load: () => import("../pages/leaders/index.js") },
  { path: /^\/me\/?$/, load: () => import("../pages/profile/index.js") },
  { path: /^\/link\/?$/, load: () => import("../pages/link/index.js") },
]);
