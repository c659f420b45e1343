"""Finishing touches to a page's prose, whichever program turned its Markdown into HTML."""

import html
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from exil_core.text import fold, typeset
from exil_core.text.typography import typeset_french

_NOT_PROSE = re.compile(
    r"<(pre|code|script|style|svg|textarea)\b.*?</\1>|<!--.*?-->|<[^>]*>|(?P<text>[^<]+)", re.DOTALL
)
_HEADING = re.compile(r'<h([1-4])(?: data-french="([^"]*)")?>(.*?)</h\1>', re.DOTALL)
_TABLE = re.compile(r"<table\b.*?</table>", re.DOTALL)
# Around a cell's outputs, which are left as the cell wrote them.
OUTPUT_START, OUTPUT_END = "<!--output-->", "<!--/output-->"
_OUTPUTS = re.compile(f"({OUTPUT_START}.*?{OUTPUT_END})", re.DOTALL)
_SECTION_TAG = re.compile(r"</?section\b[^>]*>")  # Sphinx nests sections; the stylesheet expects a flat page.


@dataclass(frozen=True)
class Heading:
    level: int
    anchor: str
    text: str


@dataclass(frozen=True)
class Body:
    html: Markup
    headings: tuple[Heading, ...]


def anchor(title: str) -> str:
    """A heading's address: "Létalité d'une arme" is at #letalite-d-une-arme."""
    return "-".join(re.findall("[a-z0-9]+", fold(title))) or "section"


def finish(page: str) -> Body:
    """Typeset the prose, give its headings their French anchors, and let its wide tables scroll."""
    headings: list[Heading] = []
    uses: Counter[str] = Counter()

    def name_heading(match: re.Match[str]) -> str:
        level, text = int(match[1]), html.unescape(re.sub("<[^>]*>", "", match[3]))
        name = anchor(html.unescape(match[2] or "") or text)
        uses[name] += 1
        headings.append(Heading(level, name if uses[name] == 1 else f"{name}-{uses[name]}", text))
        return f'<h{level} id="{headings[-1].anchor}">{match[3]}</h{level}>'

    pieces = _OUTPUTS.split(page)
    for index in range(0, len(pieces), 2):
        prose = _HEADING.sub(name_heading, with_text(_SECTION_TAG.sub("", pieces[index]), typeset))
        pieces[index] = _TABLE.sub(r'<div class="page-table" tabindex="0">\g<0></div>', prose)
    return Body(Markup("".join(pieces)), tuple(headings))


def with_text(markup: str, change: Callable[[str], str], around: str = "{}") -> str:
    """Pass each run of prose through `change`, and set it `around`."""

    def changed(match: re.Match[str]) -> str:
        if not match["text"] or match[0].isspace():
            return match[0]
        return around.format(html.escape(change(html.unescape(match[0])), quote=False))

    return _NOT_PROSE.sub(changed, str(markup))


def left_french(markup: str, is_rule_change: bool) -> str:
    """A passage that a translated page has to show in French."""
    return with_text(markup, typeset_french, f'<bdi lang="fr"{" data-rule-change" * is_rule_change}>{{}}</bdi>')
