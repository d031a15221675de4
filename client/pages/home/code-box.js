/** Joining by a code. The server reads it, since it knows what people type in place of what. */

import { fill, html } from "../../lib/dom.js";
import { navigate } from "../../lib/history.js";
import { ApiError, api } from "../../net/api.js";
import { say } from "./words.js";

/** @param {string} typed A code, or a whole link pasted in its place. */
function codeIn(typed) {
  return (typed.match(/\/r\/([^/?#\s]+)/)?.[1] ?? typed).replace(/[./\\]/g, "").trim();
}

export function codeBox() {
  const problem = html("p", { class: "ui-problem", id: "code-problem", role: "alert" });
  const input = html("input", {
    class: "ui-input",
    id: "code",
    placeholder: say("roomCode"),
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": problem.id,
    oninput: () => fill(problem),
  });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const code = codeIn(input.value);
    if (!code) return void fill(problem, say("unknownCode"));
    try {
      navigate(`/r/${(await api.room(code)).code}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(problem, error.transient ? error.message : say("unknownCode"));
    }
  }

  return html(
    "form",
    { class: "home-code", onsubmit },
    html("label", { for: input.id }, say("haveCode")),
    input,
    html("button", { class: "ui-button" }, say("join")),
    problem,
  );
}
