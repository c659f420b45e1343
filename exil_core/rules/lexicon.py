"""The game's terms and abbreviations, each with a definition short enough to open in place."""

from dataclasses import dataclass
from functools import cache

from exil_core.engine.names import Names
from exil_core.engine.tables import Row
from exil_core.rules.folder import DATA
from exil_core.text import _, fold, shown


@dataclass(frozen=True, kw_only=True)
class Term(Row):
    """`short` is its abbreviation, `also` its other names, and `chapter` the page that teaches it."""

    definition: str
    chapter: str
    short: str = ""
    also: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.name, self.short, *self.also)))


LEXICON = DATA.table("lexicon", Term)


def define(word: str) -> Term:
    """A term by any of its names, however it is typed."""
    return _terms()[word]


def search_terms(typed: str) -> list[Term]:
    """The terms with `typed` in one of their names, an exact match first. With none, an error names the nearest."""
    wanted = fold(typed)
    found = [term for term in LEXICON.printed.values() if any(wanted in fold(shown(name)) for name in term.names)]
    return sorted(found, key=lambda term: wanted not in map(fold, map(shown, term.names))) or [define(typed)]


@cache
def _terms() -> Names[Term]:
    terms = LEXICON.printed.values()
    return Names(_("Lexique"), ((name, term) for term in terms for name in term.names))
