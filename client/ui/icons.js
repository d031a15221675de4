/** Line icons on a 24-unit grid. They only ever accompany words, so screen readers skip them. */

import { h } from "../lib/render.js";

const PATHS = {
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20c1-3.5 4-5 7.5-5s6.5 1.5 7.5 5",
  friends:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 19.5C3.3 16.5 6 15 9 15s5.7 1.5 6.5 4.5M16 5.5a3.3 3.3 0 0 1 0 6.2M18 15.3c1.7.7 3 2 3.5 4.2",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  computer:
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4h2M9 12.5v1M15 12.5v1M10 17h4",
  copy: "M10 9h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1M5 15H4V5a1 1 0 0 1 1-1h10v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  flag: "M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0",
  again: "M19.5 13A7.6 7.6 0 1 1 17 6.4L19.5 9M20 4v5h-5",
  replay: "M4.5 13A7.6 7.6 0 1 0 7 6.4L4.5 9M4 4v5h5M10.5 9.5v5.5l4.5-2.75z",
  eye: "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  half: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M8.5 10h7M8.5 14h7",
  talk: "M6 5h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3M9 11.5c1.5 2 4.5 2 6 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  sliders:
    "M4 8h9M17 8h3M4 16h3M11 16h9M15 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 14a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  cup: "M7 4h10v5A5 5 0 0 1 7 9zM7 6H4c0 3 1 5 4 5M17 6h3c0 3-1 5-4 5M12 14v6M8 20h8",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  play: "M8 5v14l11-7z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  lock: "M7 11h10a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1M8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  plus: "M12 5v14M5 12h14",
  last: "M7 5l7 7-7 7M17 5v14",
  first: "M17 5l-7 7 7 7M7 5v14",
  screen: "M3 5h18v11H3zM9 20h6M12 16v4",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  arrow: "M5 19 18 6M9 5.5h9.5V15",
  note: "M5 5h14v11h-8l-4 4v-4H5zM9 9h6M9 12h4",
  close: "M6 6l12 12M18 6 6 18",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return h("svg.ui-icon", attributes, h("path", { d: PATHS[name] }));
}

export function logo() {
  return h("img", { src: new URL("../favicon.svg", import.meta.url).href, alt: "" });
}
