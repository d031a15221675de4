/** The small pictures of learning: a bar of progress, a banner, a remark and a burst of confetti. */

import { html } from "../../lib/dom.js";
import { animate, stillness } from "../../lib/motion.js";
import { h } from "../../lib/render.js";
import { iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { playSound } from "../sound/index.js";
import { say } from "./words.js";

/** @typedef {"right" | "wrong" | "hint"} Tone */

const ICONS = /** @type {const} */ ({ right: "tick", wrong: "close", hint: "bulb" });
const CONFETTI = ["--glow", "--good", "--bad", "--plain", "--cream"];
const FLAKES = 30;

/**
 * @param {number} done
 * @param {number} total
 * @param {string} words The same in words, which stand beside the bar.
 */
export function meter(done, total, words) {
  const bar = h("i", { "aria-hidden": "true", "--done": `${(100 * done) / Math.max(total, 1)}%` });
  return h("p.exercise-meter", bar, words);
}

/**
 * The line above a lesson or a puzzle: the way back, its name, and how far along it I am.
 * @param {{href: string, label: string}} back
 * @param {string} title
 * @param {string} [count]
 * @param {string} [text] A lesson's, to be read again where there is no room for it by the board.
 */
export function banner({ href, label }, title, count = "", text = "") {
  const reread = () => openDialog({ title, content: h("p", text) });
  return h(
    "div.exercise-banner",
    h("a.ui-chip", { href, "aria-label": label, title: label }, icon("back")),
    h("h1", title),
    h("p", count),
    text && iconButton(say("reread"), "book", reread),
  );
}

/**
 * @param {Tone} tone
 * @param {string} lead Set in bold.
 */
export function drawRemark(tone, lead, text = "") {
  const words = h("span", h("b", lead), " ", text);
  return h("p.exercise-remark", { "data-tone": tone }, icon(ICONS[tone]), words);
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
