/** The small pictures of learning: a tick, a lock, a bar of progress and a burst of confetti. */

import { html, svg } from "../lib/dom.js";
import { animate, stillness } from "../lib/motion.js";
import { playSound } from "../sound/index.js";
import { icon } from "../ui/icons.js";

const SIGNS = {
  tick: "M5 12.5l4.5 4.5L19 7.5",
  lock: "M7 11h10a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1M8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};
const CONFETTI = ["--glow", "--good", "--bad", "--plain", "--cream"];
const FLAKES = 30;

/** @param {keyof typeof SIGNS} name Drawn like an icon. */
export function sign(name) {
  const attributes = { class: "ui-icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SIGNS[name] }));
}

/**
 * @param {number} done
 * @param {number} total
 * @param {string} words The same in words, which stand beside the bar.
 */
export function meter(done, total, words) {
  const bar = html("i", { "aria-hidden": "true" });
  bar.style.setProperty("--done", `${(100 * done) / Math.max(total, 1)}%`);
  return html("p", { class: "exercise-meter" }, bar, words);
}

/**
 * The line above a lesson or a puzzle: the way back, its name, and how far along it I am.
 * @param {{href: string, label: string}} back
 * @param {string} title
 * @param {string} [count]
 */
export function banner({ href, label }, title, count = "") {
  return html(
    "div",
    { class: "exercise-banner" },
    html("a", { class: "ui-chip", href, "aria-label": label, title: label }, icon("back")),
    html("h1", {}, title),
    html("p", {}, count),
  );
}

/** @param {HTMLElement} over A positioned box, from whose middle the confetti flies. */
export async function celebrate(over) {
  playSound("start");
  if (stillness()) return;
  const burst = over.appendChild(html("div", { class: "exercise-confetti" }));
  const flights = Array.from({ length: FLAKES }, (_, index) => {
    const flake = burst.appendChild(html("i"));
    flake.style.background = `var(${CONFETTI[index % CONFETTI.length]})`;
    const [angle, reach] = [(2 * Math.PI * index) / FLAKES, 70 + 100 * Math.random()];
    const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    const flight = [
      { opacity: 1, translate: "0 0", rotate: "0deg" },
      { opacity: 1, translate: `${x}px ${y}px`, offset: 0.75 },
      { opacity: 0, translate: `${1.1 * x}px ${y + 40}px`, rotate: `${3 * reach}deg` },
    ];
    return animate(flake, flight, 1300);
  });
  await Promise.all(flights);
  burst.remove();
}
