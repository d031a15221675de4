"""Checking a screen with axe-core, which `make test` installs."""

from pathlib import Path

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


async def assert_accessible(page):
    """The screen has no serious or critical violation, by day or by night."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {AXE.read_text()} }}")
    violations = []
    # Only the colours differ by night.
    for scheme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
        await page.emulate_media(color_scheme=scheme)
        violations += [f"{scheme}, {found}" for found in await page.evaluate(_AUDIT, rules)]
    assert not violations, "\n\n".join([page.url, *violations])
