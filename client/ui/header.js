/** The strip above every page: the way home, the sections, my name, preferences and language. */

import { html } from "../lib/dom.js";
import { language, switchLanguage } from "../lib/language.js";
import { h, mount } from "../lib/render.js";
import { nullIfTransient } from "../net/api.js";
import {
  guest,
  guestEvents,
  lookUpGuest,
  recogniseGuest,
  renameGuest,
  signedOut,
  whenSignedOut,
} from "../net/guest.js";
import { site } from "../net/site.js";
import { say as sayOfNet } from "../net/words.js";
import { iconButton } from "./controls.js";
import { openDialog } from "./dialog.js";
import { icon, logo } from "./icons.js";
import { navigation } from "./navigation.js";
import { offerFreshStart } from "./signed-out.js";
import { say } from "./words.js";

/**
 * @param {Parameters<typeof navigation>[0]} sections
 * @param {() => unknown} openPreferences
 */
export function header(sections, openPreferences) {
  const element = html("header", { class: "ui-header" });
  const menu = navigation(sections, () => redraw());
  const brand = h("a.ui-brand", { href: "/" }, logo(), h("span", site.name || say("dvorik")));
  const preferencesButton = iconButton(say("preferences"), "sliders", openPreferences);
  const redraw = mount(element, () => [
    brand,
    menu(),
    nameButton(),
    preferencesButton,
    languageButton(),
  ]);

  guestEvents.addEventListener("change", redraw);
  whenSignedOut(offerFreshStart);
  recogniseGuest().catch(nullIfTransient);
  // Coming back to a tab is a visit too: it renews the cookie, or finds that it no longer works.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && guest) lookUpGuest().catch(nullIfTransient);
  });
  return element;
}

function nameButton() {
  const name = guest?.name ?? (signedOut ? sayOfNet("signedOutBriefly") : say("yourName"));
  const onclick = signedOut ? offerFreshStart : askName;
  const attributes = { "aria-label": guest && say("changeName", { name }), onclick };
  return h("button.ui-chip.ui-name", attributes, icon("person"), h("span", name));
}

export function askName() {
  let name = guest?.name ?? "";
  const field = () =>
    h("input.ui-input", {
      value: name,
      required: true,
      autocomplete: "nickname",
      "aria-label": say("yourName"),
      oninput: ({ target }) => (name = target.value),
      whenDrawn: (input) => input.select(),
    });
  const confirm = { label: say("save"), act: () => renameGuest(name) };
  openDialog({ title: say("yourName"), hint: say("nameHint"), content: field, confirm });
}

function languageButton() {
  const lang = language === "en" ? "ru" : "en";
  const onclick = () => switchLanguage(lang);
  return h("button.ui-chip.fixed", { lang, onclick }, icon("globe"), say("otherLanguage"));
}
