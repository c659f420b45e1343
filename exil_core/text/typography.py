"""French spacing, and the folding that lets a name be typed any way."""

import re
import unicodedata
from functools import lru_cache

_SPACE_THAT_BINDS = re.compile(r" (?=[:;?!»%])|(?<=«) ")
_APOSTROPHE = re.compile(r"(?<=\w)'")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def typeset(text: str) -> str:
    """Bind French punctuation to its word and curl the apostrophes."""
    return _APOSTROPHE.sub("’", _SPACE_THAT_BINDS.sub("\u00a0", text))


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names are compared: no case, accent, punctuation or stray space."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_LIGATURES)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"\w+", bare))
