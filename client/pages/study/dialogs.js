/** Sharing a study, naming it and its chapters, and adding one. */

import { setUpPosition } from "../../features/position/set-up.js";
import { createChapter } from "../../features/studies/new-study.js";
import { games, loadBoard } from "../../games/registry.js";
import { request } from "../../net/api.js";
import { entropy } from "../../net/entropy.js";
import { confirmFirst } from "../../ui/choices.js";
import { button, choice, textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { showInvitation } from "../../ui/sharing.js";
import { say } from "./words.js";

/** @import { Invitation } from "../../net/protocol.js" */

/** @type {(title: string, present: string, rename: (name: string) => unknown) => void} */
export function askName(title, present, rename) {
  let name = present;
  openDialog({
    title,
    content: () => textField(say("name"), name, (typed) => (name = typed), { maxlength: 80 }),
    confirm: { label: say("save"), act: () => rename(name) },
  });
}

/** @type {(code: string, isOwner: boolean) => Promise<void>} */
export async function share(code, isOwner) {
  const path = `studies/${code}/links`;
  /** @type {[Invitation, Invitation | false]} */
  let [toRead, toEdit] = await Promise.all([
    request("GET", `${path}/read`),
    isOwner && request("GET", `${path}/edit`),
  ]);
  let forEditing = false;
  const kinds = [false, true].map((value) => ({ value, label: say(value ? "toEdit" : "toRead") }));
  async function replace() {
    toEdit = await request("POST", `${path}/edit`);
    redraw();
  }
  const { redraw } = openDialog({
    title: say("share"),
    content: () => [
      isOwner && choice(say("link"), kinds, forEditing, (chosen) => (forEditing = chosen)),
      showInvitation((forEditing && toEdit) || toRead),
      forEditing &&
        button(say("replace"), () =>
          confirmFirst(say("replace"), say("replaceHint"), [say("replace"), replace]),
        ),
    ],
  });
}

/** @type {(code: string, added: (id: string) => Promise<unknown>) => void} */
export function addChapter(code, added) {
  const offered = games.filter(({ analysable }) => analysable);
  const id = entropy().slice(0, 12);
  /** @type {{name: string, game: (typeof games)[number], position: string | null}} */
  const wanted = { name: "", game: offered[0], position: null };
  async function act() {
    const position = wanted.position ?? (await loadBoard(wanted.game)).opening;
    const chapter = { name: wanted.name, game: wanted.game.name, position, nodes: [{}] };
    await createChapter(code, id, chapter);
    await added(id);
  }
  async function setUp() {
    const position = wanted.position ?? `${(await loadBoard(wanted.game)).opening}`;
    setUpPosition(wanted.game, { position, bottom: 0, label: say("save") }, async (typed) => {
      const asked = { game: wanted.game.name, position: typed, ask: "scene" };
      wanted.position = (await request("POST", "engine", asked)).position;
      redraw();
    });
  }
  const kinds = offered.map((value) => ({ value, label: value.title }));
  const { redraw } = openDialog({
    title: say("addChapter"),
    content: () => [
      textField(say("name"), wanted.name, (typed) => (wanted.name = typed), {
        maxlength: 80,
        required: false,
      }),
      choice(say("game"), kinds, wanted.game, (game) =>
        Object.assign(wanted, { game, position: null }),
      ),
      wanted.game.name === "shashki" &&
        button(say(wanted.position ? "positionSet" : "setUp"), setUp, {
          icon: wanted.position ? "tick" : "pencil",
        }),
    ],
    confirm: { label: say("add"), act },
  });
}
