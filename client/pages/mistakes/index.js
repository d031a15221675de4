/** My own mistakes in one game, one after another, as puzzles. */

import { nameMove } from "../../features/coach/index.js";
import { ExerciseRunner } from "../../features/exercise/index.js";
import { banner } from "../../features/exercise/ornaments.js";
import { fetchPractice, recordTry } from "../../features/exercise/practice.js";
import { seatLearner } from "../../features/exercise/setting.js";
import { loadTable } from "../../features/table/table.js";
import { findGame } from "../../games/registry.js";
import { navigate } from "../../lib/history.js";
import { catalogue } from "../../lib/language.js";
import { request } from "../../net/api.js";
import { linkButton } from "../../ui/controls.js";
import { deadEnd, missingPage } from "../../ui/dead-end.js";

/** @import { Mistake, Worded } from "../../net/protocol.js" */

const say = catalogue({
  title: { en: "My own mistakes", ru: "Мои ошибки" },
  all: { en: "All puzzles", ru: "Все задачи" },
  left: { en: "Left: {count}", ru: "Осталось: {count}" },
  prompt: {
    en: "In your game you played: {move}. Find a better move.",
    ru: "В партии вы сыграли: {move}. Найдите ход сильнее.",
  },
  success: { en: "What was wrong before: {why}", ru: "Что было не так в партии: {why}" },
  next: { en: "Next", ru: "Дальше" },
  done: { en: "No mistakes are waiting", ru: "Ошибок для разбора пока нет" },
  doneHint: {
    en: "One that you miss comes back a day later, and then less often, until you get it right.",
    ru: "Нерешённая вернётся через день, затем всё реже — пока вы её не исправите.",
  },
});

export const title = say("title");
export const personal = true;

/** @param {import("../../ui/page.js").Visit} visit */
export default async function openMistakes({ params, signal, redraw }) {
  const game = findGame(params.game);
  if (!game) return missingPage();
  const back = { href: `/puzzles?game=${game.name}`, label: say("all") };
  const due = (await fetchPractice())[game.name]?.due ?? [];
  const id = due.find((each) => each === params.id) ?? due.at(0);
  if (!id)
    return deadEnd(
      say("done"),
      say("doneHint"),
      linkButton(back.label, back.href, { primary: true }),
    );
  /** @type {Worded<Mistake>} */
  const {
    position,
    variants,
    moves: past,
    played,
    best,
    why,
  } = await request("GET", `me/mistakes/${id}`);
  const [module, setting] = await Promise.all([
    loadTable(game),
    seatLearner(game, position, { variants, past }),
  ]);
  signal.throwIfAborted();
  const texts = {
    prompt: say("prompt", { move: nameMove(played, module) }),
    success: say("success", { why }),
  };
  /** @type {Promise<unknown> | undefined} */
  let counting;
  async function act() {
    await counting;
    const next = due[(due.indexOf(`${id}`) + 1) % due.length];
    if (!signal.aborted) navigate(`/mistakes/${params.game}/${next}`);
  }
  const assignment = {
    game,
    module,
    setting,
    exercise: {
      kind: /** @type {const} */ ("tactic"),
      position,
      variants,
      past,
      solution: [best],
      ...texts,
    },
    banner: banner(back, title, say("left", { count: due.length })),
    optional: due.length > 1,
    onFirstTry: (/** @type {boolean} */ solved) => (counting = recordTry(`mistakes/${id}`, solved)),
    next: { label: say("next"), act },
  };
  return new ExerciseRunner(assignment, { signal, redraw }).view;
}
