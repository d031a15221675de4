"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import dvorik_engines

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


def test_engine_examples_print_what_they_show():
    manual = "".join(page.read_text() for page in PAGES)
    examples = re.findall(r"^\$ echo '(.*)' \| dvorik engine\n(.*)", manual, re.MULTILINE)
    assert len(examples) == manual.count("| dvorik engine") > 0
    requests, answers = zip(*examples, strict=True)
    engine = [Path(sys.executable).with_name("dvorik"), "engine"]
    printed = subprocess.check_output(engine, input="\n".join(requests) + "\n", text=True)
    assert printed.splitlines() == list(answers)


def test_the_manual_names_just_what_the_library_exports():
    table = re.search(r"\| Name \| Is \|.*?\n\n", (ROOT / "docs/engines.md").read_text(), re.DOTALL)
    named = set(re.findall(r"`([A-Z]\w+)`", table[0])) - {"ValueError"}
    assert named == set(dvorik_engines.__all__)


def test_links_between_pages_lead_somewhere():
    links = [(p, to) for p in PAGES for to in re.findall(r"\]\((?!http|#)([^)#]+)", p.read_text())]
    assert links
    assert [(page.name, to) for page, to in links if not (page.parent / to).exists()] == []
