"""A made-up language in Cyrillic letters: any Latin word that a reader still sees has escaped the catalogues.

    python -m tests.translation.pseudo [STEPS [PAGE...]]

prints those words, after using each panel of each page for that many steps.
"""

import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bs4 import BeautifulSoup

from exil_core.text.language import FILE_VARIABLE, current_language, speaking, within
from exil_widgets.contents import read_book
from exil_widgets.folders import scratch_environment
from exil_widgets.translation.scopes import page_scopes
from tests import conftest  # noqa: F401  Its settings, in the process that `report` starts.
from tests.driver import Driver, walk

# People, places and games keep their names in every language, as do file formats and units.
NAMES = set(Path(__file__).with_name("names.txt").read_text(encoding="utf-8").split())
BAIT = "<Ж"  # Found as it is only where a translation is not escaped.
KEPT = re.compile(r"(\{[^{}]*\}|\]\([^)]*\)|</?[a-zA-Z!][^>]*>|&\w+;)")
LATIN_WORD = re.compile(r"(?<![\w.])[A-Za-zÀ-ÖØ-öø-ÿŒœ]{2,}(?!\w)")


def disguised(french):
    def letter(match):
        return chr((0x410 if match[0].isupper() else 0x430) + ord(match[0].lower()) % 32)

    pieces = KEPT.split(french)
    return (
        "".join(piece if place % 2 else re.sub(r"[^\W\d_]", letter, piece) for place, piece in enumerate(pieces)) + BAIT
    )


def write_language(book, path):
    from exil_widgets.translation.catalogues import Entry
    from exil_widgets.translation.editions import conventions, words_of
    from exil_widgets.translation.sources import GLOSSARY, domains, sources

    words = words_of(
        Entry(one.context, one.french, one.plural, tuple(map(disguised, filter(None, (one.french, one.plural)))))
        for domain in domains(book)
        if domain != GLOSSARY
        for one in sources(book, domain)
    )
    path.write_text(json.dumps(conventions("en") | {"status": "draft", "words": words}), encoding="utf-8")


def escaped(html):
    """Each text or label of `html` that holds a Latin word."""
    assert BAIT not in html, html[html.index(BAIT) - 200 : html.index(BAIT)]
    page = BeautifulSoup(html, "html.parser")
    for unread in page.select("code, pre, style, script, [translate=no], .page-language select"):
        unread.decompose()
    labels = [tag.get(name, "") for tag in page.find_all() for name in ("aria-label", "title", "placeholder", "alt")]
    boxes = [tag.get("value", "") for tag in page.select("input[type=text]")]
    return {text.strip() for text in (*page.stripped_strings, *labels, *boxes) if set(LATIN_WORD.findall(text)) - NAMES}


def results(page, steps):
    """The HTML that each cell shows, then that of its panel as a reader uses it."""
    names = {}
    for cell in page.notebook.cells:
        body = ast.parse(cell.source).body if cell.cell_type == "code" else []
        last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
        exec(compile(ast.Module(body, []), page.name, "exec"), names)
        value = last and eval(compile(ast.Expression(last.value), page.name, "eval"), names)
        if hasattr(value, "receive"):
            yield value._repr_mimebundle_()[0]["text/html"]
            yield from walk(Driver(value), steps)
        elif hasattr(value, "_repr_html_"):
            yield value._repr_html_()


def search(steps, names):
    from exil_widgets.pages.bodies import page_body
    from exil_widgets.pages.shell import Shell

    book, found = read_book(), {}
    for name in names or book.pages:
        with TemporaryDirectory() as scratch, speaking(within(current_language(), *page_scopes(name))):
            os.environ.update(scratch_environment(Path(scratch)))
            page = book.pages[name]
            around = Shell(book, live=True).page(page, page_body(book, page, hold_places=False))
            for html in dict.fromkeys([around, *results(page, steps)]):
                for text in escaped(html):
                    found.setdefault(text, name)
    return found | dict.fromkeys(escaped(Shell(book, live=True).search()), "search")


def report(steps, *names):
    """From a process of its own, which speaks the language from its first import, as a kernel does."""
    with TemporaryDirectory() as scratch:
        write_language(read_book(), Path(scratch, "language.json"))
        environment = os.environ | {FILE_VARIABLE: str(Path(scratch, "language.json"))}
        command = [sys.executable, "-m", "tests.translation.pseudo", str(steps), *names]
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)
    return done.stdout + (done.stderr if done.returncode else "")


if __name__ == "__main__":
    steps, *names = sys.argv[1:] or ["5"]
    if not os.environ.get(FILE_VARIABLE):
        sys.exit(report(steps, *names) or None)
    seen = set(NAMES)
    for text, name in search(int(steps), names).items():
        if words := set(LATIN_WORD.findall(text)) - seen:
            seen |= words
            print(f"{name}: {re.sub('[А-я]+', '…', text)[:120]}")
