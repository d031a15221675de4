"""The shared renderer, in an otherwise empty corner of a page."""

import pytest

SETTING = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { h, mount, once } = await import(new URL("../lib/render.js", main));
    const root = document.body.appendChild(document.createElement("div"));
    root.tabIndex = -1;
    const find = (css) => root.querySelector(css);
    const soon = () => new Promise((resolve) => setTimeout(resolve));
    %s
}"""


@pytest.fixture
async def run(people):
    page = (await people.arrive("/link")).page
    await page.get_by_role("heading").wait_for()
    return lambda script: page.evaluate(SETTING % script)


async def test_any_draw_after_any_other_leaves_what_a_first_draw_would(run):
    differences = await run("""
        let seed = 1;
        const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
        const pick = (...ways) => ways[below(ways.length)];
        const rule = (title) => Object.assign(document.createElement("hr"), { title });
        const bold = (text) => h("b", text);
        const children = (depth) => {
            const keys = [..."abcde"].sort(() => below(3) - 1);
            return keys.slice(below(6)).map((key) => pick(
                () => pick("<i>", "x", 0, null, false),
                () => once(pick(rule, bold), pick("p", "q")),
                () => depth > 0 && children(depth - 1),
                () => h(pick("b", "i.c"), { key: pick(key, key, null), title: pick("t", null) },
                        depth > 0 && children(depth - 1)),
            )());
        };
        const plain = (node) => node.data ?? [
            node.localName, node.className, node.getAttribute("title"),
            [...node.childNodes].map(plain),
        ];
        let markup = null;
        const redraw = mount(root, () => markup);
        const differences = [];
        for (let round = 0; round < 2000; round += 1) {
            markup = children(3);
            redraw();
            const fresh = document.createElement("div");
            mount(fresh, () => markup);
            if (JSON.stringify(plain(root)) !== JSON.stringify(plain(fresh))) {
                differences.push([root.innerHTML, fresh.innerHTML]);
            }
        }
        return differences;
    """)
    assert differences == []


async def test_focus_selection_and_scroll_stay_while_all_around_them_changes(run):
    seen = await run("""
        let [keys, note, blurs] = [[..."abc"], false, 0];
        const field = (key) => h("textarea", { key, id: key, value: `${key}\\n`.repeat(50) });
        const redraw = mount(root, () => [note && h("p", "New"), keys.map(field)]);
        const mine = find("#c");
        mine.focus();
        mine.setSelectionRange(2, 5);
        mine.scrollTop = 40;
        mine.addEventListener("blur", () => (blurs += 1));
        [keys, note] = [[..."cxa"], true];
        redraw();
        const kept = [document.activeElement === mine, blurs, mine.selectionEnd, mine.scrollTop];
        const order = [...root.children].map((each) => each.id || each.localName);
        keys = [];
        redraw();
        return { kept, order, handedUp: document.activeElement === root };
    """)
    assert seen == {"kept": [True, 0, 5, 40], "order": ["p", "c", "x", "a"], "handedUp": True}


async def test_the_latest_listener_is_heard_once_and_its_changes_are_drawn(run):
    shown = await run("""
        let [count, finish] = [0, null];
        const life = new AbortController();
        mount(root, () => {
            const drawnAt = count;
            const onclick = async () => {
                count = drawnAt + 1;
                await new Promise((resolve) => (finish = resolve));
                count += 10;
            };
            return h("button", { onclick }, count);
        }, life.signal);
        const [click, shown] = [() => find("button").click(), []];
        for (const act of [click, () => finish(), click, () => { life.abort(); finish(); }]) {
            act();
            await soon();
            shown.push(root.textContent);
        }
        return shown;
    """)
    assert shown == ["1", "11", "12", "12"]


async def test_a_real_node_is_left_alone_and_markup_is_drawn_as_written(run):
    seen = await run("""
        const board = document.createElement("div");
        let [turn, arrivals] = [0, []];
        const whenDrawn = (element) => arrivals.push([turn, element.isConnected]);
        const redraw = mount(root, () => [
            turn % 2 === 1 && h("p", "<b>Anna</b>"),
            board,
            h("svg", { "--share": turn, whenDrawn: turn > 0 && whenDrawn }, h("path")),
        ]);
        board.append("pieces");
        const moves = new MutationObserver(() => {});
        moves.observe(root, { childList: true });
        for (turn of [1, 2, 3]) redraw();
        return {
            text: root.textContent,
            moved: moves.takeRecords().some((each) => [...each.removedNodes].includes(board)),
            drawing: find("path") instanceof SVGPathElement,
            share: find("svg").style.getPropertyValue("--share"),
            arrivals,
        };
    """)
    assert seen == {
        "text": "<b>Anna</b>pieces",
        "moved": False,
        "drawing": True,
        "share": "3",
        "arrivals": [[1, True]],
    }
