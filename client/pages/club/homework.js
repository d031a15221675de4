/** The lessons and puzzles that the club has set, and who has done them. */

import { findGame, games } from "../../games/registry.js";
import { h } from "../../lib/render.js";
import { nullIfTransient, request } from "../../net/api.js";
import { guest } from "../../net/guest.js";
import { subscribe } from "../../net/live.js";
import { button, choice, iconButton, menu } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { rows, section } from "../../ui/sections.js";
import { say } from "./words.js";

/** @import { Assignment, Homework } from "../../net/protocol.js" */
/** @import { Club } from "./index.js" */

/** @typedef {{id: string, title: string, href: string, difficulty?: number}} Item */

const DIFFICULTIES = [1, 2, 3, 4, 5];
const COUNTS = [1, 3, 5, 10];

/** @type {Map<string, Item[]>} By game, once fetched. Only puzzles have a difficulty. */
const items = new Map();

/** @param {string} game */
async function fetchItems(game) {
  if (items.has(game)) return;
  /** @type {[{lessons: Item[]}, {puzzles: Item[]}]} */
  const [{ lessons }, { puzzles }] = await Promise.all([
    request("GET", `lessons/${game}`),
    request("GET", `puzzles/${game}`),
  ]);
  items.set(game, [
    ...lessons.map(({ id, title }) => ({ id, title, href: `/learn/${game}/${id}` })),
    ...puzzles.map(({ id, difficulty }, index) => ({
      id,
      difficulty,
      title: say("puzzle", { number: index + 1 }),
      href: `/puzzles/${id}?game=${game}`,
    })),
  ]);
}

/**
 * @param {string} code
 * @param {{signal: AbortSignal, redraw: () => void}} page
 */
export function openHomework(code, { signal, redraw }) {
  /** @type {Homework["tasks"]} */
  let tasks = [];
  /** @param {Homework | null} fresh */
  async function hear(fresh) {
    tasks = fresh?.tasks ?? [];
    const needed = new Set(tasks.map(({ game }) => game));
    await Promise.all([...needed].map(fetchItems)).catch(nullIfTransient);
    redraw();
  }
  subscribe(`homework:${code}`, hear, signal);

  /** @param {Club} club */
  return (club) => {
    if (tasks.length === 0 && !club.organises) return null;
    const pupils = club.page.members.filter(({ organiser }) => !organiser);
    const listed = tasks.map(({ game, item: id, done_by: done }) => {
      const item = items.get(game)?.find((each) => each.id === id);
      if (!item) return null;
      const count = pupils.filter((pupil) => done.includes(pupil.id)).length;
      const mine = done.includes(guest?.id ?? "");
      const state = club.organises
        ? say("doneBy", { count, total: pupils.length })
        : say(mine ? "isDone" : "toDo");
      const words = h("div", item.title, h("small", `${findGame(game)?.title} · ${state}`));
      const details = () => showWho(club, { game, item: id }, item, done);
      return h(
        "li.club-task",
        { key: `${game}/${id}` },
        h(
          "a.ui-row",
          { href: item.href },
          words,
          !club.organises && icon(mine ? "tick" : "forward"),
        ),
        club.organises && iconButton(say("whoDid", { title: item.title }), "friends", details),
      );
    });
    const add = club.organises && button(say("setTask"), () => setTasks(club), { icon: "plus" });
    const told = !club.organises && h("p", say("organisersSee"));
    return section(say("homework"), add, rows(listed, say("noHomework")), told);
  };
}

/** @type {(club: Club, task: Assignment, item: Item, done: string[]) => void} */
function showWho(club, { game, item }, { title }, done) {
  const pupils = club.page.members.filter(({ organiser }) => !organiser);
  const group = (/** @type {boolean} */ has) => {
    const names = pupils.filter(({ id }) => done.includes(id) === has).map(({ name }) => name);
    return (
      names.length > 0 && h("p", h("b", say(has ? "haveDone" : "haveNot")), " ", names.join(", "))
    );
  };
  const unset = () => club.ask("DELETE", `/homework/${game}/${item}`).then(() => dialog.close());
  const dialog = openDialog({
    title,
    content: [group(true), group(false), button(say("unset"), unset)],
  });
}

/** @param {Club} club */
async function setTasks(club) {
  await Promise.all(games.map(({ name }) => fetchItems(name)));
  const wanted = { game: games[0].name, puzzles: false, lesson: "", difficulty: 1, count: 5 };
  const isNew = (/** @type {Item} */ { id }) =>
    !club.page.assignments.some(({ game, item }) => game === wanted.game && item === id);
  const unset = () => (items.get(wanted.game) ?? []).filter(isNew);
  const lessons = () => unset().filter(({ difficulty }) => !difficulty);
  const lesson = () => lessons().find(({ id }) => id === wanted.lesson) ?? lessons().at(0);
  const puzzles = () => unset().filter(({ difficulty }) => difficulty === wanted.difficulty);
  const chosen = () =>
    wanted.puzzles ? puzzles().slice(0, wanted.count) : [lesson() ?? []].flat();

  /** @type {<Key extends keyof typeof wanted>(key: Key) => (value: (typeof wanted)[Key]) => void} */
  const set = (key) => (value) => {
    wanted[key] = value;
  };
  const numbers = (/** @type {number[]} */ all) =>
    all.map((value) => ({ value, label: `${value}` }));
  const named = games.map(({ name, title }) => ({ value: name, label: title }));
  const kinds = [false, true].map((value) => ({ value, label: say(value ? "puzzles" : "lesson") }));
  const content = () => [
    choice(say("game"), named, wanted.game, set("game")),
    choice(say("what"), kinds, wanted.puzzles, set("puzzles")),
    wanted.puzzles
      ? [
          choice(say("difficulty"), numbers(DIFFICULTIES), wanted.difficulty, set("difficulty")),
          choice(say("howMany"), numbers(COUNTS), wanted.count, set("count")),
        ]
      : menu(
          say("lesson"),
          lessons().map(({ id, title }) => ({ value: id, label: title })),
          lesson()?.id ?? "",
          set("lesson"),
        ),
    chosen().length === 0 && h("p.ui-hint", say("allSet")),
  ];
  const act = () =>
    Promise.all(chosen().map(({ id }) => club.ask("PUT", `/homework/${wanted.game}/${id}`)));
  openDialog({ title: say("setTask"), content, confirm: { label: say("setNow"), act } });
}
