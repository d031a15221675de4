/** One of my people: our score in each game, which is also the button that challenges them. */

import { confirmBlocking, nameOf, remove } from "../../features/people/ties.js";
import { say as sayOfPeople } from "../../features/people/words.js";
import { openRoom, playable, recallOptions } from "../../features/starting/start.js";
import { games } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { loadModule } from "../../net/loading.js";
import { button, iconButton, oneAtATime } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { say } from "./words.js";

/** @import { Game } from "../../games/registry.js" */
/** @import { GameInfo, Person, RoomOptions } from "../../net/protocol.js" */

const WHILE_AWAY = /** @type {const} */ ({ days: 3 });

/** @param {number[]} points */
export function writeScore(points) {
  const write = (/** @type {number} */ each) => (each % 1 ? `${Math.floor(each) || ""}½` : each);
  return points.map(write).join(" : ");
}

/**
 * My usual terms with a friend, for two; and across days with someone who is not here.
 * @param {GameInfo} game
 * @param {Person} person
 * @returns {RoomOptions}
 */
export function usualChallenge(game, { id, online }) {
  const { variants, match_to, clock } = recallOptions(game, "friend");
  const chosen = game.variants.filter(({ name }) => variants.includes(name));
  return {
    game: game.name,
    invite: id,
    variants: playable(chosen, 2),
    match_to,
    clock: online || (clock && "days" in clock) ? clock : WHILE_AWAY,
  };
}

/** @param {Person} person */
export function personCard(person) {
  const { id, name, online } = person;
  const tiles = games.map((game) => gameTile(game, person));
  return h(
    "li.people-person.ui-panel",
    { key: id },
    h("h2", h("bdi", nameOf(person))),
    iconButton(say("more", { name }), "sliders", () => openMore(person)),
    h(
      "div.people-facts",
      h("p", { class: online && "online" }, say(online ? "here" : "away")),
      h("a.ui-chip.fixed", { href: `/games?with=${id}` }, say("ourGames")),
    ),
    h("div.ui-buttons", tiles),
  );
}

/**
 * @param {Game} game
 * @param {Person} person
 */
function gameTile(game, person) {
  const points = person.scores[game.name];
  const score = writeScore(points ?? [0, 0]);
  const attributes = {
    class: !points && "unplayed",
    "aria-label": say("challengeTo", { name: person.name, game: game.title, score }),
    onclick: oneAtATime(() => openRoom(usualChallenge(game, person))),
  };
  const lines = [h("span", game.title), h("strong", score), h("small", say("challenge"))];
  return h("button.ui-button", attributes, lines);
}

/** @param {Person} person */
function openMore(person) {
  /** @type {(label: string, act: () => unknown) => ReturnType<typeof button>} */
  const item = (label, act) =>
    button(label, () => {
      close();
      return act();
    });
  const withTerms = games.map((game) =>
    item(say("otherTerms", { game: game.title }), async () =>
      (await loadModule(import("../home/room-form.js"))).challenge(game, person),
    ),
  );
  const parting = h(
    "div.ui-buttons",
    item(say("remove"), () => confirmRemoving(person)),
    item(sayOfPeople("block"), () => confirmBlocking(person)),
  );
  const { close } = openDialog({
    title: person.name,
    hint: say("termsHint"),
    content: [h("div.ui-list", withTerms), parting],
  });
}

/** @param {Person} person */
function confirmRemoving(person) {
  openDialog({
    title: say("removeTitle", { name: person.name }),
    hint: say("removeHint"),
    confirm: { label: say("remove"), act: () => remove(person) },
  });
}
