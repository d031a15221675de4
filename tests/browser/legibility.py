"""What an eye can read: text that is large enough, and all there."""

SMALLEST_TEXT = 14

_FAULTS = """(smallest) => {
    const styleOf = getComputedStyle;
    const range = new Range();

    function* outwards(element) {
        for (let box = element; box !== document.body; box = box.parentElement) {
            yield box;
            if (styleOf(box).position === "fixed") return;
        }
    }

    function sizeOf(element) {
        const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
        return parseFloat(styleOf(element).fontSize) * Math.hypot(a, b);
    }

    // What scrolls can be brought into sight, and an ellipsis owns up to what it leaves out.
    function isCut(element, text) {
        const slack = sizeOf(element) / 4; // A line's box is taller than its letters.
        for (const box of outwards(element)) {
            const { overflow, textOverflow, webkitLineClamp } = styleOf(box);
            if (overflow === "visible") continue;
            if (/auto|scroll/.test(overflow) || textOverflow === "ellipsis") return false;
            if (webkitLineClamp !== "none") return false;
            const { left, right, top, bottom } = box.getBoundingClientRect();
            if (text.left < left - 1 || text.right > right + 1) return true;
            if (text.top < top - slack || text.bottom > bottom + slack) return true;
        }
        return text.left < -1 || text.right > innerWidth + 1;
    }

    const faults = new Set();
    const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
    const nodes = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
        const { data, parentElement: element } = nodes.currentNode;
        range.selectNode(nodes.currentNode);
        const text = range.getBoundingClientRect();
        if (!data.trim() || !text.width || styleOf(element).visibility !== "visible") continue;
        // A thumbnail is a picture, and what is clipped to nothing is for screen readers.
        if (element.closest(".ui-mini")) continue;
        const styles = [...outwards(element)].map((box) => styleOf(box));
        if (styles.some((s) => s.display === "none" || s.clipPath === "inset(50%)")) continue;
        const name = element.closest("[class]")?.getAttribute("class");
        const size = sizeOf(element);
        if (size < smallest - 0.05) faults.add(`text in "${name}" is ${size.toFixed(1)} px`);
        if (!element.closest("svg") && isCut(element, text)) faults.add(`"${data}" is cut off`);
    }
    return [...faults];
}"""


async def illegible(page):
    """All text that is drawn too small, in a picture too, or is cut off."""
    return await page.evaluate(_FAULTS, SMALLEST_TEXT)
