"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_example_bot_finishes_a_game(server):
    bot = [sys.executable, ROOT / "docs/examples/bot.py", server.url]
    assert "'scores'" in subprocess.run(bot, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in p.read_text()], ids=lambda p: p.name)
def test_python_examples_print_what_they_show(page):
    text = page.read_text().replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed == 0


def test_links_between_pages_lead_somewhere():
    links = [(p, to) for p in PAGES for to in re.findall(r"\]\((?!http|#)([^)#]+)", p.read_text())]
    assert links
    assert [(page.name, to) for page, to in links if not (page.parent / to).exists()] == []
