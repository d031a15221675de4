"""What a finger can reach. Playwright's own click scrolls even what a person cannot."""

from tests.browser.legibility import illegible

# Width, height, and whether the text is large.
SMALL_SCREENS = (
    (360, 640, False),
    (375, 553, False),
    (320, 568, False),
    # A phone at 150%, and two laptops at 200%.
    (260, 563, False),
    (260, 563, True),
    (640, 360, True),
    (720, 450, False),
)

_SET_LARGE_TEXT = "(on) => document.documentElement.toggleAttribute('data-large-text', on)"

_FAULTS = """async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    const root = document.documentElement;
    const faults = [root, ...document.querySelectorAll(":modal, .ui-choice, .ui-buttons")]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => `${box.cloneNode().outerHTML} is ${box.scrollWidth} px wide`);
    const boxOf = (element) => element.getClientRects()[0];
    const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

    function* surroundings(element) {
        while (getComputedStyle(element).position !== "fixed" && element !== root) {
            yield (element = element.parentElement);
        }
    }

    function scrollAsAFingerCan(control) {
        for (const box of surroundings(control)) {
            const { overflowX, overflowY } = getComputedStyle(box);
            const open = box === root ? /visible|auto|scroll/ : /auto|scroll/;
            const frame = box === root ? new DOMRect(0, 0, innerWidth, innerHeight) : boxOf(box);
            if (!frame) continue;
            const [[x, y], [toX, toY]] = [middle(boxOf(control)), middle(frame)];
            const left = open.test(overflowX) ? x - toX : 0;
            const top = open.test(overflowY) ? y - toY : 0;
            box.scrollBy({ left, top, behavior: "instant" });
        }
    }

    function faultOf(control) {
        scrollAsAFingerCan(control);
        const { x, y, width, height } = boxOf(control);
        let shares = [[0.5, 0.5], [0.5, 0.15], [0.5, 0.85], [2 / width, 0.5], [1 - 2 / width, 0.5]];
        // By design, a card shows only a corner, and the dice lie on the tips of nardy's points.
        if (control.matches(".durak-card")) shares = [[0.2, 0.2]];
        if (control.matches(".nardy-point")) shares = [[0.5, 0.5]];
        for (const [across, down] of shares) {
            const hit = document.elementFromPoint(x + width * across, y + height * down);
            if (!hit) return "is off the screen";
            if (!control.contains(hit)) return `is hidden by ${hit.cloneNode().outerHTML}`;
        }
        const spills = control.scrollWidth > control.clientWidth;
        return control.matches(".ui-button") && spills ? "is too narrow for its words" : null;
    }

    const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document;
    for (const control of scope.querySelectorAll("a, button, input, select, summary, textarea")) {
        const shown = control.checkVisibility({ visibilityProperty: true });
        if (!shown || boxOf(control).width <= 1 || control.closest("[inert]")) continue;
        const fault = faultOf(control);
        if (fault) faults.push(`"${control.ariaLabel ?? control.textContent}" ${fault}`);
    }
    scrollTo({ top: 0, behavior: "instant" });
    return faults;
}"""


async def out_of_reach(page):
    """All that is cut off, covered, too wide or too small to read on any of the small screens."""
    found = []
    for width, height, large in SMALL_SCREENS:
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate(_SET_LARGE_TEXT, large)
        faults = await page.evaluate(_FAULTS) + await illegible(page)
        screen = f"{width}x{height}{' in large text' * large}"
        found += [f"{page.url} at {screen}: {fault}" for fault in faults]
    return found
