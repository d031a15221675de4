/** The part of the room form that says what is played: seats, house rules and a match's length. */

import { catalogue, language } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { choice, menu, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { variantName } from "../table/terms.js";
import { playable } from "./start.js";

/** @import { GameInfo, VariantInfo } from "../../net/protocol.js" */
/** @import { Options } from "./start.js" */

const say = catalogue({
  players: { en: "Players", ru: "Сколько игроков" },
  houseRules: { en: "House rules", ru: "Свои правила" },
  usual: { en: "The usual game", ru: "Обычная игра" },
  needs: { en: "Goes with “{other}”.", ru: "Вместе с правилом «{other}»." },
  excludes: { en: "Not with “{other}”.", ru: "Не сочетается с «{other}»." },
  seats: { en: "For {counts} players.", ru: "Игроков: {counts}." },
  length: { en: "One game, or a match for points", ru: "Одна партия или матч на очки" },
  singleGame: { en: "One game", ru: "Одна партия" },
  upTo: { en: "Match to {to}", ru: "Матч до {to}" },
});

/**
 * The latest choice stands, and brings what it needs. Earlier ones that rule it out give way.
 * @param {GameInfo} game
 * @param {Options} options
 * @param {{seats?: number, add?: string, drop?: string}} change
 * @returns {Options}
 */
export function changeRules(game, options, { seats = options.seats, add, drop }) {
  /** @type {(names: (string | undefined)[]) => VariantInfo[]} */
  const named = (names) => game.variants.filter(({ name }) => names.includes(name));
  /** @type {(variant: VariantInfo) => VariantInfo[]} */
  const withNeeds = (variant) => [variant, ...named(variant.needs).flatMap(withNeeds)];
  const added = named([add]).flatMap(withNeeds);
  const earlier = named(options.variants).filter(({ name }) => name !== drop);
  const fits = (/** @type {number} */ count) => added.every((each) => each.seats.includes(count));
  const count = [seats, ...game.seats].find(fits) ?? seats;
  return {
    ...options,
    seats: count,
    variants: playable([...new Set([...added, ...earlier])], count),
  };
}

/**
 * Its sentence, and why another choice may change when it is switched on.
 * @param {GameInfo} game
 * @param {VariantInfo} variant
 */
export function explainVariant(game, { sentence, needs, excludes, seats }) {
  const counts = new Intl.ListFormat(language, { type: "disjunction" }).format(seats.map(String));
  return [
    sentence,
    ...needs.map((name) => say("needs", { other: variantName(game, [name]) })),
    ...excludes.map((name) => say("excludes", { other: variantName(game, [name]) })),
    ...(game.seats.every((count) => seats.includes(count)) ? [] : [say("seats", { counts })]),
  ].join(" ");
}

/**
 * @param {GameInfo} game
 * @param {Options} options Changed as the person chooses.
 * @param {() => void} redraw
 */
export function rulesFields(game, options, redraw) {
  /** @param {Parameters<typeof changeRules>[2]} change */
  const apply = (change) => Object.assign(options, changeRules(game, options, change));
  const counts = game.seats.map((value) => ({ value, label: `${value}` }));
  const lengths = [undefined, ...game.match_lengths].map((to) => ({
    value: to,
    label: to ? say("upTo", { to }) : say("singleGame"),
  }));

  /** @param {VariantInfo} variant */
  function drawSwitch(variant) {
    const { name, title: label } = variant;
    const [hint, checked] = [explainVariant(game, variant), options.variants.includes(name)];
    return toggle({ id: `variant-${name}`, label, hint, checked }, (input) => {
      apply(input.checked ? { add: name } : { drop: name });
      redraw();
    });
  }
  const content = () => h("div.ui-long", game.variants.map(drawSwitch));
  const onclick = () => openDialog({ title: say("houseRules"), content });
  const chosen = h("small.one-line", variantName(game, options.variants) || say("usual"));
  return [
    counts.length > 1 && choice(say("players"), counts, options.seats, (seats) => apply({ seats })),
    game.variants.length > 0 &&
      h(
        "button.ui-button.room-form-rules",
        { type: "button", "aria-haspopup": "dialog", onclick },
        h("span", say("houseRules")),
        chosen,
        icon("forward"),
      ),
    lengths.length > 1 &&
      menu(say("length"), lengths, options.match_to, (to) => (options.match_to = to)),
  ];
}
