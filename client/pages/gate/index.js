/** In place of any page, for one who is not yet a guest of a server that is by invitation. */

import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { explainFailure, request } from "../../net/api.js";
import { adopt } from "../../net/guest.js";
import { textField } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";

const say = catalogue({
  title: { en: "By invitation", ru: "Вход по приглашению" },
  hint: {
    en: "Whoever invited you knows the password. You are asked only once.",
    ru: "Пароль знает тот, кто вас пригласил. Его нужно ввести только один раз.",
  },
  password: { en: "Password", ru: "Пароль" },
  enter: { en: "Come in", ru: "Войти" },
  about: { en: "About this site", ru: "О сайте" },
});

export const title = say("title");

export default async function openGate() {
  let invitation = new URLSearchParams(location.hash.slice(1)).get("invitation") ?? "";
  let [busy, problem] = [false, ""];

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await adopt(request("POST", "guests", { invitation }));
      if (location.hash.includes("invitation=")) history.replaceState(null, "", location.pathname);
      location.reload();
    } catch (error) {
      [busy, problem] = [false, explainFailure(error)];
    }
  }

  const plain = { autocapitalize: "off", spellcheck: "false" };
  return () =>
    deadEnd(title, say("hint"), [
      h(
        "form.ui-list",
        { onsubmit },
        textField(say("password"), invitation, (typed) => (invitation = typed), plain),
        h("p.ui-problem", { role: "alert" }, problem),
        h("button.ui-button.primary", { "aria-busy": busy && "true" }, say("enter")),
      ),
      h("a.ui-chip", { href: "/about" }, say("about")),
    ]);
}
