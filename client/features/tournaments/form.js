/** The dialog that makes a tournament. */

import { games } from "../../games/registry.js";
import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { request } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { loadStyles } from "../../net/loading.js";
import { choice, menu, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { LEVELS } from "../starting/start.js";
import { say as sayAtTable } from "../table/words.js";
import { FORM_STYLES, termsAsked, termsFields, usualTerms } from "./terms-fields.js";
import { say } from "./words.js";

/** @import { NewTournament } from "../../net/protocol.js" */

const SYSTEMS = /** @type {const} */ (["swiss", "round_robin", "knockout"]);
const MOST_ROUNDS = 20;

/** @param {string} [club] Its code. */
export async function newTournament(club) {
  await loadStyles(FORM_STYLES);
  const terms = usualTerms(games[0]);
  /** @type {Omit<NewTournament, "game">} */
  const wanted = { name: "", system: "swiss", club };

  /** @type {<Key extends keyof typeof wanted>(key: Key) => (value: (typeof wanted)[Key]) => void} */
  const set = (key) => (value) => {
    wanted[key] = value;
  };
  const systems = SYSTEMS.map((value) => ({ value, label: say(value) }));
  const rounds = Array.from({ length: MOST_ROUNDS + 1 }, (_, count) => ({
    value: count || undefined,
    label: count ? `${count}` : say("byPlayers"),
  }));
  const cycles = [undefined, true].map((value) => ({
    value,
    label: say(value ? "twice" : "once"),
  }));
  const starts = [undefined, null].map((value) => ({
    value,
    label: say(value === null ? "onMyWord" : "byItself"),
  }));
  const standIns = [undefined, ...LEVELS].map((value) => ({
    value,
    label: value ? say("computerAt", { level: sayAtTable(value).toLowerCase() }) : say("bye"),
  }));

  const content = () =>
    h(
      "div.ui-long.room-form-long",
      textField(say("name"), wanted.name, set("name"), { maxlength: 80 }),
      choice(say("system"), systems, wanted.system, (system) =>
        Object.assign(wanted, { system, rounds: undefined, double: undefined }),
      ),
      h("p.ui-hint", say(`${wanted.system}Hint`)),
      wanted.system === "swiss" && menu(say("rounds"), rounds, wanted.rounds, set("rounds")),
      wanted.system === "round_robin" && menu(say("rounds"), cycles, wanted.double, set("double")),
      termsFields(terms, () => dialog.redraw()),
      choice(say("nextRound"), starts, wanted.pause, set("pause")),
      menu(say("oddOne"), standIns, wanted.computer, set("computer")),
    );
  async function act() {
    await ensureGuest();
    const { code } = await request("POST", "tournaments", { ...wanted, ...termsAsked(terms) });
    navigate(`/t/${code}`);
  }
  const confirm = { label: say("create"), act };
  const dialog = openDialog({ title: say("newTournament"), content, confirm });
}
