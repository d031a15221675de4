/** Joining by a code. The server reads it, since it knows what people type in place of what. */

import { keyIn, linkPath } from "../../features/this-is-me/links.js";
import { navigate } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { ApiError, api } from "../../net/api.js";
import { say } from "./words.js";

/** @param {string} typed A code, or a whole link pasted in its place. */
export function codeIn(typed) {
  return (typed.match(/\/r\/([^/?#\s]+)/)?.[1] ?? typed).replace(/[./\\]/g, "").trim();
}

export function codeBox() {
  let [typed, problem] = ["", ""];

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    // Looked up as a code, a private link's key would be left in a proxy's log.
    const key = keyIn(typed);
    if (key) return location.assign(linkPath(key));
    try {
      if (codeIn(typed)) navigate(`/r/${(await api.room(codeIn(typed))).code}`);
      else problem = say("unknownCode");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problem = error.transient ? error.message : say("unknownCode");
    }
  }

  return () =>
    h(
      "form.home-code",
      { key: "code", onsubmit },
      h("label", { for: "code" }, say("haveCode")),
      h("input.ui-input", {
        id: "code",
        value: typed,
        placeholder: say("roomCode"),
        required: true,
        autocomplete: "off",
        autocapitalize: "characters",
        autocorrect: "off",
        spellcheck: "false",
        enterkeyhint: "go",
        "aria-describedby": "code-problem",
        oninput: ({ target }) => ([typed, problem] = [target.value, ""]),
      }),
      h("button.ui-button", say("join")),
      h("p.ui-problem", { id: "code-problem", role: "alert" }, problem),
    );
}
