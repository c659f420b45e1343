"""Each language's spacing, and the folding that lets a name be typed any way."""

import re
import unicodedata
from functools import lru_cache

from exil_core.text.language import FRENCH, current_language
from exil_core.text.phrases import Phrase, phrase

_SPACE_THAT_BINDS = re.compile(r" (?=[:;?!»%])|(?<=«) ")
_APOSTROPHE = re.compile(r"(?<=\w)'")
_IN_A_NUMBER = re.compile(r"(?<=\d)(?:,(?=\d)|\s(?=\d{3}\b))")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def typeset(text: str) -> str:
    """Text as the reader's language sets it. A phrase is translated, or else stays a phrase, set as French."""
    if not isinstance(text, Phrase):
        return typeset_french(text) if current_language() is FRENCH else _APOSTROPHE.sub("’", text)
    translation = text.translation
    return typeset(translation) if translation else phrase(typeset_french(text), text.context)


def typeset_french(text: str) -> str:
    """Bind French punctuation to its word and curl the apostrophes."""
    return _APOSTROPHE.sub("’", _SPACE_THAT_BINDS.sub("\u00a0", text))


def repunctuated(french: str) -> str:
    """All the translation that a text without words needs."""
    language = current_language()
    tight = _SPACE_THAT_BINDS.sub("", french.replace("\u00a0%", " %"))
    return _IN_A_NUMBER.sub(lambda mark: language.decimal if mark[0] == "," else language.group, tight)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names are compared: no case, accent, punctuation or stray space."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_LIGATURES)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"\w+", bare))
