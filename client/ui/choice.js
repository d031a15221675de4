import { html } from "../lib/dom.js";

/**
 * A row of radio buttons that looks like one switch.
 * @template Value
 * @param {string} legend
 * @param {{value: Value, label: string}[]} options
 * @param {Value} initial
 * @returns {{element: HTMLElement, value: Value}} `value` follows what is chosen.
 */
export function choice(legend, options, initial) {
  const radios = options.map(({ value, label }) => {
    const onchange = () => {
      chosen.value = value;
    };
    const attributes = { type: "radio", name: legend, checked: value === initial, onchange };
    return html("label", {}, html("input", attributes), html("span", {}, label));
  });
  const row = html("div", {}, ...radios);
  const element = html("fieldset", { class: "ui-choice" }, html("legend", {}, legend), row);
  const chosen = { element, value: initial };
  return chosen;
}
