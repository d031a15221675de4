/** Bringing games from a file, or from the clipboard, to be reviewed. */

import { studyFromFile } from "../../features/studies/new-study.js";
import { h } from "../../lib/render.js";
import { explainFailure } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { gameList, WHOLE_LIST } from "./list.js";
import { reopen, upload } from "./upload.js";
import { say } from "./words.js";

/** @import { Visit } from "../../ui/page.js" */
/** @import { Upload } from "./upload.js" */

export const title = say("title");
export const styles = [new URL("./import.css", import.meta.url)];
const EXAMPLE = "1. c3-d4 f6-g5 2. b2-c3 g5-h4";

/** @param {Visit} visit */
export default async function openImport({ element, signal, keep, redraw }) {
  const place = keep({ text: "", upload: "", name: "", list: { ...WHOLE_LIST } });
  /** @type {(() => import("../../lib/render.js").Content) | null} */
  let results = null;
  let [reading, problem, dragging] = [false, "", false];
  let latest = new AbortController();
  signal.addEventListener("abort", () => latest.abort());

  /** @param {(signal: AbortSignal) => Promise<Upload | null>} send */
  async function show(send) {
    latest.abort();
    latest = new AbortController();
    const mine = latest.signal;
    [results, reading, problem] = [null, true, ""];
    redraw();
    const sent = await send(mine).catch((error) => {
      if (!mine.aborted) problem = explainFailure(error);
    });
    if (mine.aborted) return;
    if (sent) {
      const list = gameList(sent.games, place.list, signal);
      const keep = () => studyFromFile(sent.bytes, place.name);
      const offer = h(
        "div.import-study",
        button(say("asStudy"), keep, { icon: "book" }),
        h("p", say("asStudyHint")),
      );
      [place.upload, results] = [
        sent.id,
        () => [sent.games.some(({ record }) => record) && offer, list()],
      ];
    }
    reading = false;
    redraw();
  }

  /** @param {Blob} file */
  function read(file) {
    [place.upload, place.list] = ["", { ...WHOLE_LIST }];
    place.name = file instanceof File ? file.name.replace(/\.\w+$/, "").slice(0, 80) : "";
    return show((signal) => upload(file, signal));
  }

  function readText() {
    if (place.text.trim()) return read(new Blob([place.text]));
    problem = say("nothingPasted");
  }

  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    if (target.files?.[0]) read(target.files[0]);
    target.value = ""; // The same file may be chosen again, once it has been corrected.
  }
  const field = { class: "ui-input", placeholder: EXAMPLE, spellcheck: "false" };
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
    place.text = target.value;
  };
  const view = () =>
    h(
      "div.ui-page.import",
      h("h1", say("title")),
      h("p", say("pitch")),
      h(
        "div.import-ways",
        h(
          "div.import-drop",
          { class: dragging && "ready" },
          h("input", { type: "file", hidden: true, onchange }),
          button(say("choose"), () => element.querySelector("input")?.click(), { primary: true }),
          h("p", say("orDrop")),
        ),
        h(
          "div.import-paste",
          h("label", say("paste"), h("textarea", { ...field, value: place.text, oninput })),
          button(say("read"), readText),
        ),
      ),
      h(
        "p.import-status",
        { role: "status" },
        problem ? h("span.ui-problem", problem) : reading && say("reading"),
      ),
      h("section.import-results", results?.()),
    );

  /** @param {boolean} over */
  function hover(over) {
    dragging = over;
    redraw();
  }
  acceptFiles({ read, hover }, signal);
  if (place.upload) await show((signal) => reopen(place.upload, signal));
  return view;
}

/**
 * A file may be dropped or pasted anywhere on the page.
 * @param {{read: (file: File) => unknown, hover: (over: boolean) => void}} page
 * @param {AbortSignal} signal
 */
function acceptFiles({ read, hover }, signal) {
  /** @type {(event: Event, carried: DataTransfer | null) => void} */
  function take(event, carried) {
    hover(false);
    if (!carried?.files[0]) return;
    event.preventDefault();
    read(carried.files[0]);
  }

  /** @param {DragEvent} event */
  function welcome(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hover(true);
  }

  addEventListener("dragover", welcome, { signal });
  addEventListener("dragleave", () => hover(false), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
}
