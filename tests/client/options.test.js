import "./browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { clocksOnOffer } from "../../client/features/starting/clock-field.js";
import { changeRules, explainVariant } from "../../client/features/starting/rules-fields.js";
import { recallOptions, rememberOptions } from "../../client/features/starting/start.js";
import { onDevice } from "../../client/lib/storage.js";
import {
  dropRatingUnlessPlain,
  requestFor,
  setPace,
  setRated,
} from "../../client/pages/home/pace.js";

const variant = (name, more) => ({
  name,
  title: name,
  sentence: "",
  needs: [],
  excludes: [],
  seats: [2, 3, 4],
  ...more,
});
const game = {
  name: "durak",
  seats: [2, 3, 4],
  match_lengths: [3, 5],
  ratings: [{ rules: [[], ["perevodnoy"]] }],
  plain_rules: "plain",
  variants: [
    variant("perevodnoy"),
    variant("showing", { needs: ["perevodnoy"] }),
    variant("teams", { seats: [4] }),
    variant("neighbours", { excludes: ["teams"] }),
  ],
};
const usual = { seats: 2, variants: [], match_to: undefined, clock: undefined };
const after = (...changes) =>
  changes.reduce((options, change) => changeRules(game, options, change), usual);

beforeEach(() => onDevice.clear());

test("the choices that release 1 stored still apply", () => {
  onDevice.set("dvorik.durak.friend.seats", '{"seats":4}');
  onDevice.set("dvorik.durak.friend.variants", '{"variants":["perevodnoy"]}');
  onDevice.set("dvorik.durak.friend.match", '{"match_to":5}');
  onDevice.set("dvorik.durak.friend.clock", '{"clock":{"seconds":300,"increment":3}}');
  const clock = { seconds: 300, increment: 3 };
  assert.deepEqual(recallOptions(game, "friend"), {
    seats: 4,
    variants: ["perevodnoy"],
    match_to: 5,
    clock,
  });
  assert.deepEqual(recallOptions(game, "computer"), usual);
});

test("what is no longer on offer, or cannot be read, is forgotten", () => {
  onDevice.set("dvorik.durak.friend.seats", '{"seats":9}');
  onDevice.set("dvorik.durak.friend.variants", '{"variants":["gone","teams","showing"]}');
  onDevice.set("dvorik.durak.friend.clock", "{");
  assert.deepEqual(recallOptions(game, "friend"), usual);
});

test("going back to the usual game is remembered too", () => {
  const chosen = { ...usual, variants: ["perevodnoy"], match_to: 3 };
  for (const options of [chosen, usual]) {
    rememberOptions(game, "friend", options);
    assert.deepEqual(recallOptions(game, "friend"), options);
  }
});

test("a variant brings what it needs, and goes when that goes", () => {
  assert.deepEqual(after({ add: "showing" }).variants, ["showing", "perevodnoy"]);
  assert.deepEqual(after({ add: "showing" }, { drop: "perevodnoy" }).variants, []);
});

test("of two variants that clash, the later choice stands", () => {
  assert.deepEqual(after({ add: "teams" }, { add: "neighbours" }).variants, ["neighbours"]);
  assert.deepEqual(after({ add: "neighbours" }, { add: "teams" }).variants, ["teams"]);
});

test("a variant and the number of players never contradict each other", () => {
  assert.equal(after({ add: "teams" }).seats, 4);
  assert.deepEqual(after({ add: "teams" }, { seats: 3 }), { ...usual, seats: 3 });
});

test("a rule says why it may change another choice", () => {
  const [, showing, teams, neighbours] = game.variants.map((it) => explainVariant(game, it).trim());
  assert.deepEqual(
    [showing, teams, neighbours],
    ["Goes with “perevodnoy”.", "For 4 players.", "Not with “teams”."],
  );
});

test("rules that have a rating stay when a rating is chosen", () => {
  const options = { ...usual, variants: ["perevodnoy"] };
  setRated(game, options, true);
  dropRatingUnlessPlain(game, options);
  assert.deepEqual([options.rated, options.variants], [true, ["perevodnoy"]]);
});

test("any clock is remembered, and is offered in place of the last usual one", () => {
  const usualClocks = [{ per_move: 15 }, { per_move: 30 }];
  for (const clock of [{ per_move: 45 }, { seconds: 420, increment: 0 }]) {
    rememberOptions(game, "computer", { ...usual, clock });
    assert.deepEqual(recallOptions(game, "computer").clock, clock);
    assert.deepEqual(clocksOnOffer(usualClocks, clock), [{ per_move: 15 }, clock]);
  }
  assert.deepEqual(clocksOnOffer(usualClocks, { per_move: 15 }), usualClocks);
});

test("days per move are remembered for friends, and never offered to the computer", () => {
  for (const opponent of ["friend", "computer"]) {
    rememberOptions(game, opponent, { ...usual, clock: { days: null } });
  }
  assert.deepEqual(recallOptions(game, "friend").clock, { days: null });
  assert.equal(recallOptions(game, "computer").clock, undefined);
});

test("a rating brings plain rules and a limit, and gives way to a later choice", () => {
  const options = { ...usual, seats: 4, variants: ["teams"], clock: { days: null } };
  setRated(game, options, true);
  dropRatingUnlessPlain(game, options);
  assert.deepEqual(JSON.parse(JSON.stringify(requestFor(options, { invite: "anna" }))), {
    seats: 2,
    variants: [],
    clock: { days: 3 },
    rated: true,
    one_device: false,
    invite: "anna",
    fill_after: null,
  });
  setPace(options, "oneDevice");
  dropRatingUnlessPlain(game, options);
  const { rated, clock, public: listed } = requestFor(options, { public: true });
  assert.deepEqual([rated, clock.days, listed], [false, undefined, undefined]);
});
