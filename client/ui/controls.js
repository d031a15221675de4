/** The common controls, as markup for `lib/render.js`. */

import { h } from "../lib/render.js";
import { icon } from "./icons.js";
import { toastFailure } from "./toast.js";

/** @import { IconName } from "./icons.js" */

/** @typedef {{primary?: boolean, icon?: IconName} & import("../lib/dom.js").Attributes} Look */

/**
 * A listener that ignores further presses while `act` is under way, and tells why if it fails.
 * @param {() => unknown} act
 */
export function oneAtATime(act) {
  return async (/** @type {{currentTarget: Element}} */ { currentTarget: pressed }) => {
    if (pressed.hasAttribute("aria-busy")) return;
    pressed.setAttribute("aria-busy", "true");
    try {
      await act();
    } catch (error) {
      toastFailure(error);
    } finally {
      pressed.removeAttribute("aria-busy");
    }
  };
}

/**
 * It is keyed by its label, so that it never turns into another button under a finger.
 * @param {string} label
 * @param {() => unknown} act
 * @param {Look} [look]
 */
export function button(label, act, { primary, icon: picture, ...more } = {}) {
  const attributes = { key: label, type: "button", ...more, onclick: oneAtATime(act) };
  const selector = primary ? "button.ui-button.primary" : "button.ui-button";
  return h(selector, attributes, picture && icon(picture), h("span", label));
}

/**
 * @param {string} label
 * @param {string} href
 * @param {Look} [look]
 */
export function linkButton(label, href, { primary, icon: picture } = {}) {
  return h("a.ui-button", { href, class: primary && "primary" }, picture && icon(picture), label);
}

/**
 * @param {string} label Read out, and shown under a pointer.
 * @param {IconName} picture
 * @param {() => unknown} act
 */
export function iconButton(label, picture, act, look = "ui-chip fixed") {
  const attributes = { class: look, "aria-label": label, title: label, onclick: oneAtATime(act) };
  return h("button", { type: "button", ...attributes }, icon(picture));
}

/**
 * A row of radio buttons that looks like one switch.
 * @template Value
 * @param {string} legend
 * @param {{value: Value, label: string}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function choice(legend, options, chosen, choose) {
  const radios = options.map(({ value, label }) => {
    const state = { checked: value === chosen, onchange: () => choose(value) };
    const radio = h("input", { type: "radio", name: legend, ...state });
    return h("label", radio, h("span", label));
  });
  // The key keeps a checked radio from being renamed into another group, whose choice it would clear.
  return h("fieldset.ui-choice", { key: legend }, h("legend", legend), h("div", radios));
}

/**
 * A switch, with a sentence under its name.
 * @param {{id: string, label: string, hint: string, checked: boolean}} state
 * @param {(input: HTMLInputElement) => unknown} flip
 */
export function toggle({ id, label, hint, checked }, flip) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked,
    "aria-labelledby": id,
    "aria-describedby": `${id}-hint`,
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => flip(target),
  });
  return h("label.ui-switch", h("b", { id }, label), h("small", { id: `${id}-hint` }, hint), input);
}

/**
 * A list that drops down, for more options than a row has room for.
 * @template Value
 * @param {string} legend
 * @param {{value: Value, label: string}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function menu(legend, options, chosen, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(options[target.selectedIndex].value);
  const value = `${options.findIndex((option) => option.value === chosen)}`;
  const listed = options.map(({ label }, index) => h("option", { value: `${index}` }, label));
  return h(
    "label.ui-field",
    { key: legend },
    h("span.ui-legend", legend),
    h("select.ui-input", { value, onchange }, listed),
  );
}

/**
 * A line of text with its name above it.
 * @param {string} legend
 * @param {string} value
 * @param {(typed: string) => unknown} store
 * @param {import("../lib/dom.js").Attributes} [more]
 */
export function textField(legend, value, store, more) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => store(target.value);
  return h(
    "label.ui-field",
    { key: legend },
    h("span.ui-legend", legend),
    h("input.ui-input", { value, required: true, oninput, ...more }),
  );
}
