/** Building elements. Strings always become text nodes, so nobody's name can become markup. */

import { ApiError, api } from "../net/api.js";
import { say } from "../net/words.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {E}
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * Replace an element's children, skipping the absent ones.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 * @returns {E}
 */
export function fill(element, ...children) {
  const present = children.filter((child) => child !== false && child != null);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * An HTML element. Function attributes such as `onclick` become listeners. The content security
 * policy forbids a `style` attribute: set `element.style` instead.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, built like {@link html}.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {Map<string, Promise<void>>} The stylesheets that have come, or are on their way. */
const sheets = new Map();
let aModuleHasFailed = false;

/**
 * Load a stylesheet once. One that fails is asked for again by the next call.
 * @param {URL} url
 * @returns {Promise<void>}
 */
export function loadStyles({ href }) {
  const loading =
    sheets.get(href) ??
    new Promise((resolve, reject) => {
      const onerror = () => {
        link.remove();
        sheets.delete(href);
        reject(new ApiError(say("unreachable")));
      };
      const link = html("link", { rel: "stylesheet", href, onload: () => resolve(), onerror });
      document.head.append(link);
    });
  sheets.set(href, loading);
  return loading;
}

/**
 * Wait for an `import()`, which fails as a request does. A browser may remember a failed module
 * for as long as the page lives, so when the person tries again, and the server is there, the page
 * is reloaded. It keeps its place.
 * @template Module
 * @param {Promise<Module>} importing
 * @returns {Promise<Module>}
 */
export async function loadModule(importing) {
  try {
    return await importing;
  } catch (error) {
    // A module that could not be fetched is a TypeError; one whose stylesheet could not, an ApiError.
    if (!(error instanceof TypeError || error instanceof ApiError)) throw error;
    console.warn(error);
    const triedAgain = aModuleHasFailed && navigator.userActivation.isActive;
    aModuleHasFailed = true;
    if (!triedAgain) throw new ApiError(say("unreachable"));
    await api.me();
    location.reload();
    return new Promise(() => {});
  }
}
