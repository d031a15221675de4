/** Seating a whole class at once. */

import { setUpPosition } from "../../features/position/set-up.js";
import {
  FORM_STYLES,
  termsAsked,
  termsFields,
  usualTerms,
} from "../../features/tournaments/terms-fields.js";
import { games, loadBoard } from "../../games/registry.js";
import { OPENING } from "../../games/shashki/position.js";
import { h } from "../../lib/render.js";
import { ApiError, api } from "../../net/api.js";
import { loadStyles } from "../../net/loading.js";
import { button, choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { say } from "./words.js";

/** @import { ClubPage } from "../../net/protocol.js" */

/**
 * @param {string[]} ids
 * @param {ClubPage["tables"][string]} [records] With them, neighbours in the table come together.
 */
export function inPairingOrder(ids, records = []) {
  const drawn = ids.map((id) => ({ id, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
  const places = new Map(records.map(({ id }, place) => [id, place]));
  const placeOf = (/** @type {string} */ id) => places.get(id) ?? records.length;
  return drawn.map(({ id }) => id).sort((a, b) => placeOf(a) - placeOf(b));
}

/** @param {import("./index.js").Club} club */
export async function pairOff({ page, ask }) {
  await loadStyles(FORM_STYLES);
  const terms = usualTerms(games[0]);
  const chosen = new Set(page.members.filter((m) => m.online && !m.organiser).map(({ id }) => id));
  let [byTable, position] = [false, OPENING];
  const setPosition = () =>
    terms.game.name === "shashki" && position !== OPENING ? position : undefined;

  /** @param {string} typed */
  async function use(typed) {
    const scene = await api.engine({ game: terms.game.name, position: typed }, { ask: "scene" });
    position = `${scene.position}`;
    dialog.redraw();
  }
  async function setUp() {
    await loadBoard(terms.game);
    setUpPosition(terms.game, { position, bottom: 0, label: say("save") }, use);
  }
  async function act() {
    if (chosen.size === 0) throw new ApiError(say("chooseSomeone"), 400);
    const members = inPairingOrder([...chosen], byTable ? page.tables[terms.game.name] : []);
    const { rooms } = await ask("POST", "/games", {
      ...termsAsked(terms),
      members,
      position: setPosition(),
    });
    toast(say("boardsSet", { count: rooms.length }));
  }
  const ways = [false, true].map((value) => ({ value, label: say(value ? "byTable" : "byLot") }));
  const boxes = () =>
    page.members.map(({ id, name }) => {
      const onchange = () => chosen.delete(id) || chosen.add(id);
      return h(
        "label",
        h("input", { type: "checkbox", checked: chosen.has(id), onchange }),
        h("bdi", name),
      );
    });
  const content = () =>
    h(
      "div.ui-long.room-form-long",
      h(
        "fieldset.club-players",
        h("legend", say("whoPlays", { count: chosen.size })),
        h("div", boxes()),
      ),
      choice(say("pairs"), ways, byTable, (value) => (byTable = value)),
      h("p.ui-hint", say("oddOneHint")),
      termsFields(terms, () => dialog.redraw()),
      terms.game.name === "shashki" &&
        button(say(setPosition() ? "fromPosition" : "fromStart"), setUp, { icon: "pencil" }),
    );
  const dialog = openDialog({
    title: say("pairOff"),
    content,
    confirm: { label: say("seatThem"), act },
  });
}
