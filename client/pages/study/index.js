/** A study: its chapters, one of them on the board, and whoever presents. */

import { replaceAddress } from "../../lib/history.js";
import { h } from "../../lib/render.js";
import { ApiError, nullIfTransient, request } from "../../net/api.js";
import { entropy } from "../../net/entropy.js";
import { follow } from "../../net/following.js";
import { ensureGuest } from "../../net/guest.js";
import { offerActions } from "../../ui/choices.js";
import { button, iconButton, linkButton, menu } from "../../ui/controls.js";
import { deadEnd } from "../../ui/dead-end.js";
import { setTitle } from "../../ui/page.js";
import { toastFailure } from "../../ui/toast.js";
import { studyActions } from "./actions.js";
import { addChapter, share } from "./dialogs.js";
import { Draft } from "./draft.js";
import { openChapter } from "./open-chapter.js";
import { Presenting } from "./presenting.js";
import { say } from "./words.js";

/** @import { StudyPage } from "../../net/protocol.js" */
/** @import { OpenChapter } from "./open-chapter.js" */

export const styles = [new URL("./study.css", import.meta.url)];
export const personal = true;

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openStudy({ params: { code }, signal, keep, redraw }) {
  const path = `studies/${encodeURIComponent(code)}`;
  const place = keep({
    chapter: "",
    moves: /** @type {string[]} */ ([]),
    bottom: 0,
    follows: true,
    tab: entropy().slice(0, 16),
  });
  const presenting = new Presenting(code, place.tab, redraw);
  /** @type {Map<string, Draft>} They outlive their turn on the board, and go on saving. */
  const drafts = new Map();
  /** @type {OpenChapter | null} */
  let open = null;
  /** One change of chapter or position at a time. Nothing follows the study until the page is up. */
  let [turns, isUp] = [Promise.resolve(), false];
  const heard = () => isUp && inTurn(keepUp);

  await useKey(path);
  /** @type {Awaited<ReturnType<typeof follow<StudyPage>>>} */
  const study = await follow(path, `study:${code}`, { signal, redraw: heard });
  const gone = () =>
    deadEnd(
      say("missing"),
      say("missingHint"),
      linkButton(say("mine"), "/studies", { primary: true }),
    );
  if (!study.data) return gone();
  /** @type {{role: import("./actions.js").Role}} */
  const { role } = await request("GET", `${path}/role`);
  const mayEdit = role !== "reader";

  /** @param {() => Promise<unknown>} task */
  function inTurn(task) {
    turns = turns.then(task).catch(toastFailure).then(redraw);
    return turns;
  }

  /** Someone else's, if there is one. */
  function presenter() {
    const shown = study.data?.presenter;
    return shown && shown.at.tab !== presenting.tab ? shown : null;
  }

  /** @param {string} id */
  function titleOf(id) {
    const chapters = study.data?.chapters ?? [];
    const number = chapters.findIndex((each) => each.id === id) + 1;
    const name = id === open?.id ? open.draft.name : chapters[number - 1]?.name;
    return name ? `${number}. ${name}` : say("chapter", { number });
  }

  /** @type {(id: string, moves?: string[], bottom?: number) => Promise<void>} */
  async function turnTo(id, moves = [], bottom = 0) {
    if (open?.id === id) {
      open.desk.turnTo(bottom, false);
      return open.desk.go(moves, false);
    }
    const draft =
      drafts.get(id) ?? (await Draft.fetch(`${path}/chapters/${id}`, { mayEdit, changed }));
    drafts.set(id, draft);
    const page = { signal, redraw, moved, adviser: /** @type {const} */ ("off") };
    const next = await openChapter(id, draft, { moves, bottom, title: () => titleOf(id) }, page);
    open?.close();
    open = next;
    moved(false);
    await catchUp();
  }

  function changed() {
    if (signal.aborted) return;
    open?.desk.refresh();
    catchUp().catch(toastFailure);
  }

  async function catchUp() {
    const heading = study.data?.chapters.find(({ id }) => id === open?.id);
    if (heading) await open?.draft.catchUp(heading.version).catch(nullIfTransient);
  }

  /** @param {boolean} byHand */
  function moved(byHand) {
    if (!open) return;
    const at = {
      chapter: open.id,
      moves: open.desk.path,
      bottom: /** @type {0 | 1} */ (open.desk.bottom),
    };
    Object.assign(place, at);
    if (byHand && presenter()) place.follows = false;
    if (presenting.isOn) presenting.point(at);
  }

  /** Bring the board in line with what the server has just said. */
  async function keepUp() {
    if (!study.data) return;
    setTitle(study.data.name);
    const ids = study.data.chapters.map(({ id }) => id);
    const at = presenter()?.at;
    presenting.hear(study.data.presenter?.at.tab);
    for (const id of drafts.keys()) if (!ids.includes(id)) drafts.delete(id);
    if (!at) place.follows = true;
    if (open && !ids.includes(open.id)) {
      open.close();
      open = null;
    }
    await catchUp();
    if (at && place.follows && !presenting.isOn && ids.includes(at.chapter))
      await turnTo(at.chapter, at.moves, at.bottom);
    else if (!open && ids.includes(place.chapter))
      await turnTo(place.chapter, place.moves, place.bottom);
    else if (!open && ids.length > 0) await turnTo(ids[0]);
  }

  /** @param {string} [chapter] */
  async function reread(chapter) {
    await study.refresh();
    if (chapter) await choose(chapter);
  }

  /** @param {string} id */
  function choose(id) {
    place.follows = !presenter();
    return inTurn(() => turnTo(id));
  }

  function present() {
    if (presenting.isOn) return presenting.point(null);
    presenting.isOn = true;
    moved(false);
  }

  function followAgain() {
    place.follows = true;
    return inTurn(keepUp);
  }

  /** @param {StudyPage} data */
  function heading(data) {
    const more = () => offerActions(data.name, studyActions(data, role, open, reread));
    const chapters = data.chapters.map(({ id }) => ({ value: id, label: titleOf(id) }));
    const other = presenter();
    return [
      h(
        "div.study-title",
        h("h1.one-line", h("bdi", data.name)),
        iconButton(say("share"), "share", () => share(code, role === "owner")),
        iconButton(say("manage"), "sliders", more),
      ),
      open &&
        h(
          "div.study-chapters",
          menu(say("chapters"), chapters, open.id, choose),
          mayEdit &&
            button(say(presenting.isOn ? "stop" : "present"), present, {
              icon: "screen",
              primary: presenting.isOn,
            }),
        ),
      h(
        "p.study-status",
        { role: "status" },
        status(),
        other && !place.follows && button(say("follow"), followAgain),
      ),
    ];
  }

  function status() {
    const [other, draft] = [presenter(), open?.draft];
    const failed = [...drafts.values()].find(({ problem }) => problem);
    if (failed) return h("span.ui-problem", say("notSaved", { cause: failed.problem }));
    if (presenting.problem)
      return h("span.ui-problem", say("notShown", { cause: presenting.problem }));
    if (other)
      return h("span", say(place.follows ? "following" : "presents", { name: other.name }));
    if (study.data?.presenter && presenting.isOn) return say("presenting");
    if (!mayEdit) return say(draft?.hasUnsaved ? "ownMoves" : "readOnly");
    return draft && say(draft.hasUnsaved ? "saving" : "saved");
  }

  signal.addEventListener("abort", () => presenting.isOn && presenting.point(null));
  await keepUp();
  isUp = true;
  heard();
  return () => {
    const { data } = study;
    if (!data) return gone();
    if (open) return h("div", { key: open.id }, open.desk.view(heading(data)));
    const add =
      mayEdit &&
      button(say("addChapter"), () => addChapter(code, reread), { icon: "plus", primary: true });
    return h("div.ui-page.study-empty", heading(data), h("p", say("empty")), add);
  };
}

/** @param {string} path A link for editing has its key after `#`, which then leaves the address. */
async function useKey(path) {
  const key = location.hash.slice(1);
  if (!key) return;
  await ensureGuest();
  await request("POST", `${path}/role`, { key }).catch((error) => {
    if (!(error instanceof ApiError) || error.transient) throw error;
    toastFailure(error);
  });
  replaceAddress(location.pathname);
}
