/** Fetching the client's own stylesheets and modules, which can fail as any request can. */

import { html } from "../lib/dom.js";
import { ApiError, api } from "./api.js";
import { say } from "./words.js";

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
