import "./browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { groupsFor } from "../../client/features/preferences/groups.js";
import { CHOICES, preferences } from "../../client/features/preferences/index.js";
import { onDevice } from "../../client/lib/storage.js";

const rows = (game) => groupsFor(game).flatMap((group) => group.rows);

test("what is stored is read, and what makes no sense gives way to the default", () => {
  const stored = { sound: "false", autoForced: "true", board: "blue", computerPace: "warp" };
  for (const name in stored) onDevice.set(`dvorik.preferences.${name}`, stored[name]);
  dispatchEvent(new Event("storage"));
  const { sound, autoForced, board, computerPace } = preferences;
  assert.deepEqual([sound, autoForced, board, computerPace], [false, true, "blue", "normal"]);
});

test("the dialog lists every preference, and at a table that game's first", () => {
  assert.deepEqual(rows().sort(), Object.keys(preferences).sort());
  assert.deepEqual(rows("durak").slice(0, 2), ["largeIndex", "fourColours"]);
  assert.deepEqual(rows("shashki").slice(0, 2), ["board", "premoves"]);
  assert.ok(!rows("nardy").includes("premoves"));
});

/** The colours that the first rule to begin with a selector sets, as relative luminances. */
function luminances(sheet, selector) {
  const text = readFileSync(new URL(`../../client/${sheet}`, import.meta.url), "utf8");
  const [rule] = text.slice(text.indexOf(selector)).split("}");
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const colours = [...rule.matchAll(/--([\w-]+): #(\w\w)(\w\w)(\w\w);/g)].map(
    ([, name, ...hex]) => {
      const [red, green, blue] = hex.map((pair) => linear(Number.parseInt(pair, 16) / 255));
      return [name, 0.2126 * red + 0.7152 * green + 0.0722 * blue];
    },
  );
  return Object.fromEntries(colours);
}

const LEAST_CONTRAST = [
  ["last-move", "wood", 3],
  ["last-move", "felt", 3],
  ["ebony", "last-move", 3],
  ["ebony", "wood-light", 3],
  ["ebony", "wood", 3],
  ["cream", "wood", 3],
  ["glow", "felt", 3],
  ["cream", "felt", 4.5],
  ["wood-light", "wood-dark", 4.5],
];

for (const board of CHOICES.board) {
  test(`pieces, marks and lettering are clear on the ${board} board`, (t) => {
    const tokens = {
      ...luminances("ui/styles/tokens.css", ":root"),
      ...luminances("features/preferences/boards.css", ":root"),
      ...luminances("features/preferences/boards.css", `[data-board="${board}"]`),
    };
    for (const [ink, ground, least] of LEAST_CONTRAST) {
      const ratio = (tokens[ink] + 0.05) / (tokens[ground] + 0.05);
      const contrast = Math.max(ratio, 1 / ratio);
      t.diagnostic(`${ink} on ${ground}: ${contrast.toFixed(2)}`);
      assert.ok(contrast >= least, `${ink} on ${ground} is ${contrast}`);
    }
  });
}
