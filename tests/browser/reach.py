"""What a finger can reach. Playwright's own click scrolls even what a person cannot."""

SMALL_SCREENS = ((360, 640), (375, 553), (320, 568))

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
        // Cards overlap by design, and show only a corner.
        const shares = control.matches(".durak-card")
            ? [[0.2, 0.2]]
            : [[0.5, 0.5], [0.5, 0.15], [0.5, 0.85], [2 / width, 0.5], [1 - 2 / width, 0.5]];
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
    """All that is cut off, covered or too wide on any of the small screens."""
    found = []
    for width, height in SMALL_SCREENS:
        await page.set_viewport_size({"width": width, "height": height})
        faults = await page.evaluate(_FAULTS)
        found += [f"{page.url} at {width}x{height}: {fault}" for fault in faults]
    return found
