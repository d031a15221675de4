"""Every wording, read from the source, exists in both languages."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = sorted((ROOT / "client").rglob("*.js"))
MODULES = sorted(path for top in ("server", "engines") for path in (ROOT / top).rglob("*.py"))

CYRILLIC = re.compile("[а-яё]", re.I)
BLANK = re.compile(r"\{(\w*)[^{}]*\}")
STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`"""
WORDING = rf"{STRING}|\{{(?:\s*\w+:\s*(?:{STRING}),?)+\s*\}}|\[(?:\s*(?:{STRING}),?)+\s*\]"
ENTRY = re.compile(rf"\{{\s*en:\s*({WORDING}),\s*ru:\s*({WORDING}),?\s*\}}")
# The language switch names the other language in that language.
SWITCH = ("Русский", "English")


def faults(en, ru, declined=False):
    """What is wrong with one sentence and its translation."""
    if (en, ru) == SWITCH:
        return
    if not en.strip() or not ru.strip():
        yield "one language is empty"
    if not declined and set(BLANK.findall(en)) != set(BLANK.findall(ru)):
        yield "the blanks differ"
    if re.search("[A-Za-z][a-z]", BLANK.sub("", en)) and not CYRILLIC.search(ru):
        yield "the Russian is not Russian"


def texts(wording):
    return [text[1:-1] for text in re.findall(STRING, wording)]


def forms(wording):
    found = re.findall(rf"(\w+):\s*({STRING})", wording) if wording[0] == "{" else []
    return {form for form, _ in found}


def entry_faults(en, ru):
    if forms(en) and not forms(en) >= {"one", "other"}:
        yield "English needs one and other"
    # A catalogue falls back on "other", which may therefore hold the form for many.
    in_russian = {"many" if form == "other" else form for form in forms(ru)}
    if (forms(en) or in_russian) and not in_russian >= {"one", "few", "many"}:
        yield "Russian needs one, few and many"
    if en[0] == "[" and len(texts(en)) != len(texts(ru)):
        yield "the lists differ in length"
    if not all(texts(en)):
        yield "one language is empty"
    # English may say "a piece" for one; in Russian, "one" also serves 21.
    for russian in texts(ru):
        yield from faults(texts(en)[-1], russian)


def script_faults(source):
    source = re.sub(rf"({STRING})|/\*[\s\S]*?\*/|//.*", lambda found: found[1] or "", source)
    for entry in ENTRY.finditer(source):
        yield from (f"{fault}: {entry[0]}" for fault in entry_faults(*entry.groups()))
    rest = re.sub(rf"Error\(\s*(?:{STRING})", "", ENTRY.sub("", source))
    for stray in re.findall(r"""\b(?:en|ru):\s*["'`{\[].*""", rest):
        yield f"not a pair of en and ru: {stray}"
    for text in texts(rest):
        if CYRILLIC.search(text) or re.match("[A-Z][a-z]* [a-z]+", text):
            yield f"outside a catalogue: {text}"
    shown = r'(?:aria-label"|title|placeholder|label):|(?:toast|announce|notify|button)\('
    shown += r"|\.(?:textContent|ariaLabel|title) =|\b(?:html|h)\([^()]*\},"
    shown += r'|\bh\(\s*"[^"]*",'
    for text in re.findall(rf'(?:{shown})\s*"([A-Za-z]{{2}}[^"]*)"', rest):
        yield f"outside a catalogue: {text}"


def literal(node):
    """A string's text, with an f-string's expressions left out."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.JoinedStr(parts):
            return "".join(literal(part) or "_" for part in parts)
    return None


def phrases(source, makers):
    """The two literal sentences of each call to a function that takes `en` and `ru`."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (names := makers.get(ast.unparse(call.func))):
            given = dict(zip(names, call.args, strict=False))
            given |= {keyword.arg: keyword.value for keyword in call.keywords}
            en, ru = literal(given.get("en")), literal(given.get("ru"))
            only_joins_parts = ru and set(ru) == {"_", " "}
            if (en is not None or ru is not None) and not only_joins_parts:
                # What is computed, and so cannot be read here, counts as an expression does.
                yield "_" if en is None else en, "_" if ru is None else ru


def test_the_client_says_everything_in_both_languages():
    catalogues = [path for path in SCRIPTS if path.name == "words.js"]
    assert catalogues
    assert all(ENTRY.search(path.read_text()) for path in catalogues)
    found = [
        f"{path.relative_to(ROOT)}: {fault}"
        for path in SCRIPTS
        for fault in script_faults(path.read_text())
    ]
    assert not found, "\n".join(found)


def test_the_server_and_the_engines_say_everything_in_both_languages():
    sources = [path.read_text() for path in MODULES]
    makers = {"Phrase": ["en", "ru"]}
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.FunctionDef):
            names = [argument.arg for argument in node.args.args]
            if {"en", "ru"} <= set(names):
                makers[node.name] = names
    # A coach's Russian has a blank for each grammatical case; its own tests fill every sentence.
    pairs = [
        (*pair, path.parent.name == "coach")
        for path, source in zip(MODULES, sources, strict=True)
        for pair in phrases(source, makers)
    ]
    assert pairs
    found = [f"{fault}: {pair[:2]}" for pair in pairs for fault in faults(*pair)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('{ en: "Take" }', "not a pair"),
        ('{ en: "Take", ru: "" }', "empty"),
        ('{ en: "Take", ru: "Take" }', "not Russian"),
        ('{ en: "{name} won", ru: "Победа" }', "blanks differ"),
        ('{ en: { one: "pip", other: "pips" }, ru: { one: "очко", other: "очки" } }', "few"),
        ('toast("Saved")', "outside a catalogue"),
        ('html("p", {}, "Hello")', "outside a catalogue"),
        ('const hint = "Tap a card";', "outside a catalogue"),
    ],
)
def test_each_kind_of_gap_is_caught(source, fault):
    assert fault in "\n".join(script_faults(source))
