/** Bringing games from a file, or from the clipboard, to be reviewed. */

import { fill, html, loadStyles } from "../../lib/dom.js";
import { ApiError } from "../../net/api.js";
import { button } from "../../ui/button.js";
import { setTitle } from "../../ui/header.js";
import { gameList } from "./list.js";
import { upload } from "./upload.js";
import { say } from "./words.js";

/** @import { Visit } from "../../router.js" */

const EXAMPLE = "1. c3-d4 f6-g5 2. b2-c3 g5-h4";

/** The last file's games outlive the page, so that Back from a review leads to the same list. */
const results = html("section", { class: "import-results" });

/** @param {Visit} visit */
export default async function openImport({ element, signal }) {
  setTitle(say("title"));
  const status = html("p", { class: "import-status", role: "status" });
  let latest = new AbortController();
  signal.addEventListener("abort", () => latest.abort());

  /** @param {string} message */
  const complain = (message) => fill(status, html("span", { class: "ui-problem" }, message));

  /** @param {Blob} file */
  async function read(file) {
    latest.abort();
    latest = new AbortController();
    const reading = latest.signal;
    fill(status, say("reading"));
    fill(results);
    try {
      const { heading, parts } = gameList(await upload(file, reading));
      fill(status);
      fill(results, ...parts);
      heading.focus({ preventScroll: true });
      heading.scrollIntoView();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!reading.aborted) complain(error.message);
    }
  }

  const chooser = fileChooser(read, signal);
  const text = html("textarea", { class: "ui-input", placeholder: EXAMPLE, spellcheck: "false" });
  const readText = () =>
    text.value.trim() ? read(new Blob([text.value])) : complain(say("nothingPasted"));
  const pasting = html(
    "div",
    { class: "import-paste" },
    html("label", {}, say("paste"), text),
    button(say("read"), readText),
  );
  await loadStyles(new URL("./import.css", import.meta.url));
  const page = html(
    "div",
    { class: "import" },
    html("h1", {}, say("title")),
    html("p", {}, say("pitch")),
    html("div", { class: "import-ways" }, chooser, pasting),
    status,
    results,
  );
  fill(element, page);
}

/**
 * A file may be chosen, or dropped or pasted anywhere on the page.
 * @param {(file: File) => unknown} read
 * @param {AbortSignal} signal
 */
function fileChooser(read, signal) {
  const input = html("input", { type: "file", hidden: true });
  const zone = html(
    "div",
    { class: "import-drop" },
    input,
    button(say("choose"), () => input.click(), { primary: true }),
    html("p", {}, say("orDrop")),
  );
  input.addEventListener("change", () => {
    if (input.files?.[0]) read(input.files[0]);
    input.value = ""; // The same file may be chosen again, once it has been corrected.
  });

  /**
   * @param {Event} event
   * @param {DataTransfer | null} carried
   */
  function take(event, carried) {
    zone.classList.remove("ready");
    if (!carried?.files[0]) return;
    event.preventDefault();
    read(carried.files[0]);
  }

  /** @param {DragEvent} event */
  function welcome(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("ready");
  }

  addEventListener("dragover", welcome, { signal });
  addEventListener("dragleave", () => zone.classList.remove("ready"), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  return zone;
}
