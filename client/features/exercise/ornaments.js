/** The small pictures of learning: a bar of progress, a banner and a burst of confetti. */

import { html } from "../../lib/dom.js";
import { animate, stillness } from "../../lib/motion.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { playSound } from "../sound/index.js";
import { say } from "./words.js";

const CONFETTI = ["--glow", "--good", "--bad", "--plain", "--cream"];
const FLAKES = 30;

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
 * @param {string} [text] A lesson's, to be read again where there is no room for it by the board.
 */
export function banner({ href, label }, title, count = "", text = "") {
  const onclick = () => openDialog({ title, content: [html("p", {}, text)] });
  const reread = { class: "ui-chip", "aria-label": say("reread"), title: say("reread"), onclick };
  return html(
    "div",
    { class: "exercise-banner" },
    html("a", { class: "ui-chip", href, "aria-label": label, title: label }, icon("back")),
    html("h1", {}, title),
    html("p", {}, count),
    text ? html("button", reread, icon("book")) : null,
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
