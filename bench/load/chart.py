"""A bar chart of CPU per move."""

from pathlib import Path

WIDTH, ROW, LABELS, LONGEST_BAR = 720, 30, 240, 400


def write_chart(microseconds: dict[str, float], path: Path) -> None:
    height, scale = ROW * (len(microseconds) + 2), LONGEST_BAR / max(microseconds.values())
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        'font-family="sans-serif" font-size="14" fill="#2c2118">',
        f'<rect width="{WIDTH}" height="{height}" rx="10" fill="#fffaf0"/>',
        '<text x="16" y="26" font-weight="bold">Server CPU for one move: less is better</text>',
    ]
    for row, (name, value) in enumerate(microseconds.items()):
        top, length = ROW * row + 44, round(value * scale)
        colour = "#b03f1e" if name.startswith("Dvorik") else "#b9a991"
        parts += [
            f'<text x="{LABELS - 10}" y="{top + 15}" text-anchor="end">{name}</text>',
            f'<rect x="{LABELS}" y="{top}" width="{length}" height="20" rx="3" fill="{colour}"/>',
            f'<text x="{LABELS + length + 8}" y="{top + 15}">{value:.0f} µs</text>',
        ]
    path.write_text("\n".join([*parts, "</svg>\n"]))
