/** Beginning a study: empty, with what is on an analysis board, or from a file. */

import { navigate } from "../../lib/history.js";
import { catalogue } from "../../lib/language.js";
import { h } from "../../lib/render.js";
import { ApiError, request } from "../../net/api.js";
import { ensureGuest } from "../../net/guest.js";
import { textField } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

/** @import { Chapter } from "../../net/protocol.js" */

const FAULTS_SHOWN = 10;
const UPLOAD_MS = 90_000;

const say = catalogue({
  title: { en: "New study", ru: "Новая тетрадь" },
  hint: {
    en: "Only those to whom you give its link can open it.",
    ru: "Открыть её смогут только те, кому вы дадите ссылку.",
  },
  name: { en: "Name", ru: "Название" },
  create: { en: "Create", ru: "Создать" },
  leftOut: { en: "Games left out: {count}", ru: "Пропущено партий: {count}" },
  open: { en: "Open the study", ru: "Открыть тетрадь" },
});

/** @type {(suggested: string, create: (name: string) => Promise<unknown>) => void} */
function askName(suggested, create) {
  let name = suggested;
  async function act() {
    await ensureGuest();
    await create(name);
  }
  openDialog({
    title: say("title"),
    hint: say("hint"),
    content: () => textField(say("name"), name, (typed) => (name = typed), { maxlength: 80 }),
    confirm: { label: say("create"), act },
  });
}

/**
 * It may be repeated with the same id, as when the first answer was lost.
 * @type {(study: string, id: string, chapter: Partial<Chapter>) => Promise<void>}
 */
export async function createChapter(study, id, chapter) {
  await request("PUT", `studies/${study}/chapters/${id}`, { version: 0, chapter }).catch(
    (error) => {
      if (!(error instanceof ApiError && error.conflict)) throw error;
    },
  );
}

/** @param {Partial<Chapter>} [chapter] Its first. */
export function newStudy(chapter) {
  /** A second try, after a failure, goes on with the same study. */
  let code = "";
  askName("", async (name) => {
    code ||= (await request("POST", "studies", { name })).code;
    if (chapter) await createChapter(code, "1", chapter);
    navigate(`/s/${code}`);
  });
}

/** @type {(file: ArrayBuffer, suggested: string) => void} */
export function studyFromFile(file, suggested) {
  askName(suggested, async (name) => {
    const path = `imports/study?${new URLSearchParams({ name })}`;
    /** @type {{code: string, left_out: string[]}} */
    const { code, left_out: faults } = await request(
      "POST",
      path,
      file,
      AbortSignal.timeout(UPLOAD_MS),
    );
    const act = () => navigate(`/s/${code}`);
    if (faults.length === 0) return act();
    openDialog({
      title: say("leftOut", { count: faults.length }),
      content: faults.slice(0, FAULTS_SHOWN).map((fault) => h("p", fault)),
      confirm: { label: say("open"), act },
      cancels: false,
    });
  });
}
