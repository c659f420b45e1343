"""A language's game terms. They are a catalogue like any other, with one context for each game.

Either side may list alternatives, « tir perdu | balle perdue »; a rendering that starts with « ! » is forbidden.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from exil_core.text import Text, _

Terms = tuple[tuple[str, str], ...]  # French and rendering

_BETWEEN_WORDS = r"[\s-]+"


def glossary_context(game: str) -> str:
    return f"glossary:{game}"


def strays(terms: Terms, french: str, translation: str) -> Iterator[Text]:
    """A longer term hides those inside it: « marge minimale » does not also ask for the rendering of « marge »."""
    french, translation = french.replace("’", "'"), translation.replace("’", "'")
    for term, pattern, allowed, forbidden in _compiled(terms):
        french, uses = pattern.subn("‥", french)
        if uses and allowed and not any(_rendering(one).search(translation) for one in allowed):
            yield _("Le glossaire rend « {term} » par « {rendering} ».", term=term, rendering=allowed[0])
        for word in forbidden:
            if _forbidden(word).search(translation):
                yield _("Le glossaire interdit « {word} » : voyez « {term} ».", word=word, term=term)


@lru_cache(maxsize=64)
def _compiled(terms: Terms) -> list[tuple[str, re.Pattern[str], list[str], list[str]]]:
    found = [
        (
            term,
            _term(term),
            [one for one in _alternatives(rendering) if one[0] != "!"],
            [one[1:].strip() for one in _alternatives(rendering) if one[0] == "!"],
        )
        for french, rendering in terms
        for term in _alternatives(french)
    ]
    return sorted(found, key=lambda row: -len(row[0]))


def _alternatives(text: str) -> list[str]:
    return [one.strip() for one in text.replace("’", "'").split("|") if one.strip(" !")]


def _term(term: str) -> re.Pattern[str]:
    """Each word may be plural. A term with a capital is only a term with it."""
    words = _BETWEEN_WORDS.join(f"{re.escape(word)}[sx]?" for word in re.split(_BETWEEN_WORDS, term))
    return re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE if term.islower() else 0)


@lru_cache(maxsize=256)
def _forbidden(word: str) -> re.Pattern[str]:
    """Not inside another word: « !hit » allows « white »."""
    pattern = _rendering(word)
    return re.compile(rf"(?<![A-Za-zÀ-ÿ]){pattern.pattern}", pattern.flags)


@lru_cache(maxsize=2048)
def _rendering(rendering: str) -> re.Pattern[str]:
    """An abbreviation keeps its case and may take an s; a word may change its last vowel and take an ending."""
    if rendering.isupper():
        return re.compile(rf"(?<![A-Za-z]){re.escape(rendering)}s?(?![A-Za-z])")
    stems = (re.sub(r"(?<=...)[aeoy]$", "", word) for word in re.split(_BETWEEN_WORDS, rendering))
    return re.compile(rf"\w{{0,4}}{_BETWEEN_WORDS}".join(map(re.escape, stems)), re.IGNORECASE)
