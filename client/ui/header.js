/** The strip above every page: the way home, the sections, my name and the other language. */

import { html } from "../lib/dom.js";
import { language, switchLanguage } from "../lib/language.js";
import { nextTime } from "../net/api.js";
import {
  guest,
  guestEvents,
  lookUpGuest,
  recogniseGuest,
  renameGuest,
  signedOut,
  whenSignedOut,
} from "../net/guest.js";
import { say as sayOfNet } from "../net/words.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { navigation } from "./navigation.js";
import { offerFreshStart } from "./signed-out.js";
import { say } from "./words.js";

export function logo() {
  return html("img", { src: new URL("../favicon.svg", import.meta.url).href, alt: "" });
}

/** @param {...string} parts What the tab is called, ahead of the site's own name. */
export function setTitle(...parts) {
  document.title = [...parts, say("dvorik")].filter(Boolean).join(" · ");
}

export function header() {
  return html(
    "header",
    { class: "ui-header" },
    html("a", { class: "ui-brand", href: "/" }, logo(), say("dvorik")),
    navigation(),
    nameButton(),
    languageButton(),
  );
}

function nameButton() {
  const name = html("span", {}, say("yourName"));
  const element = html(
    "button",
    { class: "ui-chip ui-name", onclick: () => (signedOut ? offerFreshStart() : askName()) },
    icon("person"),
    name,
  );
  guestEvents.addEventListener("change", () => {
    name.textContent = guest?.name ?? (signedOut ? sayOfNet("signedOutBriefly") : say("yourName"));
    element.ariaLabel = guest && say("changeName", { name: guest.name });
  });
  whenSignedOut(offerFreshStart);
  recogniseGuest().catch(nextTime);
  // Coming back to a tab is a visit too: it renews the cookie, or finds that it no longer works.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && guest) lookUpGuest().catch(nextTime);
  });
  return element;
}

export function askName() {
  const input = html("input", {
    class: "ui-input",
    value: guest?.name,
    required: true,
    autocomplete: "nickname",
    "aria-label": say("yourName"),
  });
  openDialog({
    title: say("yourName"),
    content: [html("p", { class: "ui-hint" }, say("nameHint")), input],
    confirm: { label: say("save"), act: () => renameGuest(input.value) },
  });
  input.select();
}

function languageButton() {
  const other = language === "en" ? "ru" : "en";
  const onclick = () => switchLanguage(other);
  const attributes = { class: "ui-chip fixed", lang: other, onclick };
  return html("button", attributes, icon("globe"), say("otherLanguage"));
}
