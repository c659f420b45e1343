"""Runs a chapter's cells from another page, and tells which of their results differ between two runs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple
from urllib.parse import urljoin

from markupsafe import Markup

from exil_core.rules.rulebook import Rulebook
from exil_core.text import shown
from exil_core.text.language import Language, current_language, speaking, within
from exil_widgets.contents import Page
from exil_widgets.pages.cells import outputs_html
from exil_widgets.parts.calculator import HEADLESS, Session
from exil_widgets.parts.fields import Group
from exil_widgets.table_rules import ON_TRIAL
from exil_widgets.translation.passages import word_difference
from exil_widgets.translation.scopes import page_scopes
from exil_widgets.translation.twins import cell_value

_RULING = re.compile(r'<details class="exil-ruling".*?</details>', re.DOTALL)
_KEPT = re.compile(r' data-kept="[^"<>]*"')
_LINK = re.compile(r'(?<= href=")(?!\w+:|/)[^"<>]*')
_LINE_END = re.compile(r"</(?:p|li|tr|dd|caption|figcaption)>")
_CELL_END = re.compile(r"</(?:th|td|dt)>(?!\s*</tr>)")


class Result(NamedTuple):
    """What a cell shows: a calculator that can still be used, or plain HTML."""

    title: str
    shown: Session | Markup

    def still(self) -> Markup:
        """Worked out to the end, without controls."""
        return settled(self.shown).html(live=False) if isinstance(self.shown, Session) else self.shown

    def lines(self) -> list[str]:
        """Its sentences, figures and rows as text, without inputs or rulings."""
        pieces = _views(settled(self.shown).form.body) if isinstance(self.shown, Session) else [self.shown]
        html = _CELL_END.sub(" · ", _RULING.sub("", "</p>".join(pieces))).replace("<", " <")
        return [_unpadded(text) for line in _LINE_END.split(html) if (text := Markup(line).striptags())]


class Move(NamedTuple):
    """A result that differs. Each line is runs of words, as `word_difference` gives them."""

    title: str
    lines: list[list[tuple[str, str]]]


@contextmanager
def running(page: Page, language: Language, rules: Rulebook | None = None) -> Iterator[None]:
    """Results are made and read in this block. `rules` stand in for the table's."""
    headless, trial = HEADLESS.set(True), ON_TRIAL.set(rules)
    try:
        with speaking(within(language, *page_scopes(page.name))):
            yield
    finally:
        HEADLESS.reset(headless)
        ON_TRIAL.reset(trial)


def results(page: Page) -> dict[int, Result]:
    """By cell. A page that works on the user's own files is not run: it gives its stored outputs."""
    cells = {index: cell for index, cell in enumerate(page.notebook.cells) if cell.cell_type == "code"}
    if page.is_dashboard:
        return {index: Result("", Markup(outputs_html(cell))) for index, cell in cells.items()}
    names: dict[str, Any] = {"__name__": "__main__"}
    values = {index: cell_value(cell.source, names) for index, cell in cells.items()}
    return {index: _result(value) for index, value in values.items() if value is not None}


def borrowed(html: str, page: str) -> Markup:
    """A page's HTML shown in another: its links still lead where they did, and it saves no reader's progress."""
    return Markup(_LINK.sub(lambda link: f"..{urljoin(f'/{page}.ipynb', link[0])}", _KEPT.sub("", str(html))))


def settled(session: Session) -> Session:
    while session.pending:
        session.work()
    return session


def moved(title: str, before: list[str], after: list[str]) -> list[Move]:
    """One move, or none if the lines are the same."""
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    pairs = [
        pair
        for verb, start, end, new_start, new_end in changes
        if verb != "equal"
        for pair in zip_longest(before[start:end], after[new_start:new_end], fillvalue="")
    ]
    lines = [word_difference(*pair) for pair in sorted(pairs, key=lambda pair: "" in pair)]
    return [Move(title, lines)] if lines else []


def _unpadded(text: str) -> str:
    """« 75,0 » and « 75 » are one figure: a column gains its zeros from its other rows."""
    mark = current_language().decimal
    return re.sub(rf"(?<=\d){re.escape(mark)}\d+", lambda decimals: decimals[0].rstrip("0").rstrip(mark), text)


def _result(value: Any) -> Result:
    if isinstance(value, Session):
        return Result(shown(value.title), value)
    html = Markup(value._repr_html_()) if hasattr(value, "_repr_html_") else Markup("<pre>{}</pre>").format(value)
    return Result(str(value), html)


def _views(group: Group) -> Iterator[Markup]:
    for item in group.items:
        if isinstance(item, Group):
            yield from _views(item)
        elif isinstance(item, Markup):
            yield item
