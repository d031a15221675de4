/** What is asked beside an analysis board: a move's note, a roll, and how to play on. */

import { h } from "../../lib/render.js";
import { choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { levelField } from "../starting/level-field.js";
import { openRoom } from "../starting/start.js";
import { MARKS } from "./notation.js";
import { say } from "./words.js";

/** @import { LevelName } from "../../net/protocol.js" */
/** @import { Sandbox } from "../sandbox/index.js" */
/** @import { Branch, Note } from "./tree.js" */

const JUDGEMENTS = [0, 1, 3, 5, 6, 2, 4];
const LONGEST_COMMENT = 10_000;
const FACES = [1, 2, 3, 4, 5, 6];

/** @type {(branch: Branch, save: (note: Note) => void) => void} */
export function editNote({ move, comment = "", before = "", marks = [] }, save) {
  const texts = { before, comment };
  let mark = marks.find((each) => JUDGEMENTS.includes(each)) ?? 0;
  const options = JUDGEMENTS.map((value) => ({ value, label: MARKS[value] ?? "–" }));
  /** @param {keyof typeof texts} name */
  const field = (name) =>
    h(
      "label.ui-field",
      h("span.ui-legend", say(name)),
      h("textarea.ui-input.analysis-text", {
        value: texts[name],
        maxlength: Math.max(LONGEST_COMMENT, texts[name].length),
        oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) =>
          (texts[name] = target.value),
      }),
    );
  const others = marks.filter((each) => !JUDGEMENTS.includes(each));
  openDialog({
    title: move ? say("noteOn", { move }) : say("noteOnStart"),
    content: () => [
      before && field("before"),
      field("comment"),
      move && choice(say("mark"), options, mark, (chosen) => (mark = chosen)),
    ],
    confirm: {
      label: say("save"),
      act: () => save({ ...texts, marks: mark ? [mark, ...others] : others }),
    },
  });
}

/** @param {(roll: string) => unknown} set */
export function chooseRoll(set) {
  /** @type {(high: number, low: number) => import("../../lib/render.js").Content} */
  function roll(high, low) {
    function onclick() {
      close();
      set(`${high}-${low}`);
    }
    return h("button.ui-button", { type: "button", onclick }, `${high}–${low}`);
  }
  const rolls = FACES.flatMap((high) => FACES.slice(0, high).map((low) => roll(high, low)));
  const { close } = openDialog({
    title: say("setRoll"),
    content: h("div.analysis-rolls", rolls),
    cancels: true,
  });
}

/** @type {(sandbox: Sandbox, withFriend: boolean) => void} A room rolls its own dice. */
export function playOn({ game, scene, variants }, withFriend) {
  const shown = scene?.position;
  const position = typeof shown === "object" ? { ...shown, dice: [] } : shown;
  const sides = game.sides.map((label, value) => ({ value, label }));
  /** @type {{level: LevelName, seat: number}} */
  const chosen = { level: "adaptive", seat: scene?.turn ?? 0 };
  const act = () =>
    openRoom({ game: game.name, position, variants, ...chosen, fill_after: withFriend ? null : 0 });
  openDialog({
    title: say(withFriend ? "playFriend" : "playOn"),
    content: () => [
      !withFriend && levelField(chosen.level, (level) => (chosen.level = level)),
      choice(say("side"), sides, chosen.seat, (seat) => (chosen.seat = seat)),
    ],
    confirm: { label: say(withFriend ? "invite" : "start"), act },
  });
}
