/** What a study's menu offers, by who asks. */

import { navigate } from "../../lib/history.js";
import { request } from "../../net/api.js";
import { download } from "../../net/download.js";
import { confirmFirst } from "../../ui/choices.js";
import { addChapter, askName } from "./dialogs.js";
import { say } from "./words.js";

/** @import { StudyPage } from "../../net/protocol.js" */
/** @import { Action } from "../../ui/choices.js" */
/** @import { OpenChapter } from "./open-chapter.js" */

/** @typedef {"reader" | "editor" | "owner"} Role */

/**
 * @param {StudyPage} study
 * @param {Role} role
 * @param {OpenChapter | null} open
 * @param {(chapter?: string) => Promise<void>} reread Then turn to this chapter, if one is named.
 * @returns {(Action | false | null)[]}
 */
export function studyActions({ code, name, chapters }, role, open, reread) {
  const path = `studies/${code}`;
  /** @type {(method: string, path: string, body?: object) => Promise<void>} */
  const change = (method, path, body) => request(method, path, body).then(() => reread());
  const giveUp = () => request("DELETE", path).then(() => navigate("/studies"));
  /** @type {(label: string, hint: string, act: () => unknown) => Action} */
  const grave = (label, hint, act) => [label, () => confirmFirst(label, hint, [label, act])];
  const editing = role !== "reader" && open;
  const renameChapter = (/** @type {string} */ name) => open?.draft.edit({ do: "rename", name });
  return [
    role !== "reader" && [say("addChapter"), () => addChapter(code, reread)],
    editing && [
      say("renameChapter"),
      () => askName(say("renameChapter"), open.draft.name, renameChapter),
    ],
    editing &&
      grave(say("deleteChapter"), say("forGood"), () =>
        change("DELETE", `${path}/chapters/${open.id}`),
      ),
    chapters.some(({ game }) => game === "shashki") && [
      say("download"),
      () => download(`/api/${path}/file`),
    ],
    role === "owner" && [
      say("rename"),
      () => askName(say("rename"), name, (name) => change("PATCH", path, { name })),
    ],
    role === "owner" && grave(say("deleteStudy"), say("forGood"), giveUp),
    role === "editor" && grave(say("leave"), say("leaveHint"), giveUp),
  ];
}
