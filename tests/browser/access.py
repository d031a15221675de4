"""Checking a screen with axe-core, which `make test` installs."""

from pathlib import Path

from tests.browser.legibility import illegible

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# Text that is still fading in would be measured too faint.
_AUDIT = """async (rules) => {
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    const options = { resultTypes: ["violations"], preload: false, runOnly: rules ?? undefined };
    const { violations } = await axe.run(document, options);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}\\n${n.failureSummary}`));
}"""
_SET_HIGH_CONTRAST = "(on) => document.documentElement.toggleAttribute('data-high-contrast', on)"


async def assert_accessible(page):
    """The screen has no serious or critical violation, by day or by night, and no small text."""
    await _load_axe(page)
    violations = []
    # Only the colours differ by night.
    for scheme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
        await page.emulate_media(color_scheme=scheme)
        violations += [f"{scheme}, {found}" for found in await page.evaluate(_AUDIT, rules)]
    violations += await illegible(page)
    assert not violations, "\n\n".join([page.url, *violations])


async def assert_high_contrast(page):
    """With that preference, all text is at least 7:1 against its ground, by day and by night."""
    await _load_axe(page)
    await page.evaluate(_SET_HIGH_CONTRAST, True)
    violations = []
    for scheme in ("dark", "light"):
        await page.emulate_media(color_scheme=scheme)
        found = await page.evaluate(_AUDIT, ["color-contrast", "color-contrast-enhanced"])
        violations += [f"{scheme}, {each}" for each in found]
    await page.evaluate(_SET_HIGH_CONTRAST, False)
    assert not violations, "\n\n".join([page.url, *violations])


async def _load_axe(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {AXE.read_text()} }}")
