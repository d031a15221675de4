/** Cards that sign children in. The server keeps no copy, so they fill the page until put away. */

import { h } from "../../lib/render.js";
import { confirmFirst } from "../../ui/choices.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { top } from "../../ui/sections.js";
import { drawQr } from "../../ui/sharing.js";
import { say } from "./words.js";

/** @import { Club } from "./index.js" */

export class Cards {
  /** @type {import("../../net/protocol.js").PrintedCard[]} */
  made = [];
  #printed = false;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {Club} club */
  ask(club) {
    let typed = "";
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => (typed = target.value);
    const field = { rows: 6, required: true, "aria-label": say("names"), oninput };
    const names = () => typed.split("\n").filter((name) => name.trim());
    openDialog({
      title: say("makeCards"),
      hint: say("namesHint"),
      content: () => h("textarea.ui-input", { ...field, value: typed }),
      confirm: { label: say("issue"), act: () => this.#fetch(club, "/cards", { names: names() }) },
    });
  }

  /** @type {(club: Club, id: string) => Promise<void>} */
  reissue(club, id) {
    return this.#fetch(club, `/cards/${id}`, {});
  }

  /** @type {(club: Club, path: string, body: object) => Promise<void>} */
  async #fetch(club, path, body) {
    this.made = (await club.ask("POST", path, body)).cards;
    this.#printed = false;
    this.#redraw();
    scrollTo(0, 0);
  }

  /** @param {string} clubName */
  view(clubName) {
    const putAway = () => {
      this.made = [];
      this.#redraw();
    };
    const done = () =>
      this.#printed
        ? putAway()
        : confirmFirst(say("unprinted"), say("shownOnce"), [say("putAway"), putAway]);
    const printAll = () => {
      this.#printed = true;
      print();
    };
    const cards = this.made.map(({ id, name, url, qr }) =>
      h(
        "li",
        { key: id },
        drawQr(qr),
        h("div", h("h2", h("bdi", name)), h("p", clubName), h("small", say("scanIt"))),
        h("small.club-address", url),
      ),
    );
    return h(
      "div.ui-page",
      h(
        "div.ui-unprinted",
        top(
          say("cards"),
          say("shownOnce"),
          button(say("print"), printAll, { icon: "print", primary: true }),
          button(say("done"), done),
        ),
      ),
      h("ul.club-cards", cards),
    );
  }
}
