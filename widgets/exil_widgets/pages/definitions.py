"""The lexicon's terms, opening their definition where they stand. static/definitions.js is the other half."""

import html
import re
from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from exil_core.rules.lexicon import LEXICON
from exil_core.text import typeset
from exil_widgets.caching import cache_by_language
from exil_widgets.html import render
from exil_widgets.pages.prose import OUTPUT_END, OUTPUT_START, Body

# Words that the book uses in their ordinary sense too, and words that are terms only with their capital.
_EVERYDAY = {
    *("Apprentissage", "Armure", "Asphyxie", "Avance", "Choc", "Degré", "Exil", "Expérience", "Niveau"),
    *("Période", "Rang", "Scénario", "Soins", "Tour", "Visée"),
}
_CAPITALISED = {"Adaptabilité", "Forge", "Mental", "Physique", "Réalisation", "Social"}

_TERM = '<span class="page-term" role="button" tabindex="0" aria-expanded="false" data-term="{key}">{words}</span>'
_PIECE = re.compile(
    rf'{OUTPUT_START}.*?{OUTPUT_END}|<div class="(?:doors|path)">.*?</div>'
    r"|<(?P<tag>h[1-6]|a|pre|code|script|style|svg|textarea|button|summary)\b.*?</(?P=tag)>"
    r"|<!--.*?-->|<[^>]*>|(?P<text>[^<]+)",
    re.DOTALL,
)


def with_definitions(body: Body, url: Callable[[str], str]) -> Body:
    """`url` gives the address of a page, or nothing if it is not to be linked."""
    marked, used = _marked(body.html)
    terms = {key: term for key, term in LEXICON.printed.items() if key in used or term.short}
    links = {key: url(f"regles/{term.chapter}") for key, term in terms.items()}
    return replace(body, html=marked + render("shell/definitions.html", terms=terms, links=links))


@cache_by_language(64)
def _marked(page: Markup) -> tuple[Markup, frozenset[str]]:
    """The page with the first mention of each term in each section marked, and the keys of those terms."""
    used: set[str] = set()
    in_section: set[str] = set()

    def term(match: re.Match[str]) -> str:
        key = str(match.lastgroup).rpartition("__")[0]
        if key in in_section:
            return match[0]
        in_section.add(key)
        used.add(key)
        return _TERM.format(key=key, words=match[0])

    def piece(match: re.Match[str]) -> str:
        if (match["tag"] or "").startswith("h"):
            in_section.clear()
        return _spellings().sub(term, match[0]) if match["text"] else match[0]

    return Markup(_PIECE.sub(piece, str(page))), frozenset(used)


@cache_by_language(64)
def _spellings() -> re.Pattern[str]:
    """Longest first, so that « marge minimale » is not read as « marge »."""
    names = [
        (name, key, name == term.short or name in _CAPITALISED)
        for key, term in LEXICON.printed.items()
        for name in term.names
        if name == term.short or (name == term.name and name not in _EVERYDAY) or " " in name
    ]
    names.sort(key=lambda entry: -len(typeset(entry[0])))
    groups = (f"(?P<{key}__{index}>{_pattern(name, exact)})" for index, (name, key, exact) in enumerate(names))
    return re.compile(rf"(?<![\w&-])(?:{'|'.join(groups)})(?![\w-])")


def _pattern(name: str, exact: bool) -> str:
    """Each word may be plural."""
    words = r"\s".join(f"{re.escape(word)}s?" for word in html.escape(typeset(name), quote=False).split())
    return words if exact else f"(?i:{words})"
