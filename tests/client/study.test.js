import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { toggled } from "../../client/features/analysis/pen.js";
import {
  apply,
  find,
  fromNodes,
  isMainLine,
  sideways,
  toNodes,
  toTheEnd,
} from "../../client/features/analysis/tree.js";
import { nextFor } from "../../client/pages/puzzles/collection.js";
import { decidingMoments, swingOf } from "../../client/pages/review/moments.js";

function grown(...lines) {
  const root = fromNodes([{}]);
  for (const line of lines) apply(root, { do: "add", path: [...line] });
  return root;
}

test("a variation at any depth is promoted, and deleted with all that follows it", () => {
  const root = grown("abc", "ade", "adf", "g");
  assert.deepEqual(sideways(root, [..."abc"], 1), [..."ad"]);
  assert.equal(isMainLine(root, [..."adf"]), false);
  apply(root, { do: "promote", path: [..."adf"] });
  assert.deepEqual(toTheEnd(root, []), [..."adf"]);
  apply(root, { do: "remove", path: [..."ad"] });
  assert.deepEqual(root, grown("abc", "g"));
});

test("an edit made twice, or after another's deletion, loses nothing", () => {
  const root = grown("ab");
  const note = { do: "note", path: [..."axy"], note: { comment: "mine" } };
  for (const edit of [note, note, { do: "remove", path: [..."zz"] }]) apply(root, edit);
  assert.equal(find(root, note.path).comment, "mine");
  assert.equal(toNodes(root).length, 5);
  assert.deepEqual(fromNodes(toNodes(root)), root);
});

test("a shape drawn again is rubbed out, or takes the new colour", () => {
  assert.deepEqual(toggled(["Gd4", "Rc3-d4"], "Gd4"), ["Rc3-d4"]);
  assert.deepEqual(toggled(["Gd4"], "Bd4"), ["Bd4"]);
});

test("the next puzzle is a new one near my rating", () => {
  const puzzles = [900, 1400, 1400, 1900].map((rating, id) => ({ id, rating, theme: "shot" }));
  const next = (rating, solved = [], tried = []) =>
    nextFor(
      { puzzles, rating, solved: new Set(solved), tried: new Set(tried) },
      null,
      undefined,
      () => 0.5,
    )?.id;
  assert.deepEqual([next(undefined), next(1450), next(2200)], [0, 2, 3]);
  assert.equal(next(1450, [2], [1]), 3);
  assert.equal(next(1450, [0, 2, 3], [1]), 1);
  assert.equal(next(1450, [0, 1, 2, 3]), undefined);
});

test("a review opens with the three costliest moments, and says what each changed", () => {
  const notes = [0.2, 0.5, 0.3, 0.4].map((loss) => ({ loss }));
  assert.deepEqual(
    decidingMoments(notes, [{ turning_points: [0, 2] }, { turning_points: [1, 3] }]),
    [1, 2, 3],
  );
  const swings = [
    [0.9, 0.7],
    [0.9, 0.4],
    [0.9, 0.15],
    [0.5, 0.3],
    [0.6, 0.15],
    [0.3, 0.2],
  ];
  assert.deepEqual(
    swings.map(([chances, loss]) => swingOf({ chances, loss })),
    [
      "aheadToBehind",
      "aheadToLevel",
      "stillAhead",
      "levelToBehind",
      "missedChance",
      "furtherBehind",
    ],
  );
});
