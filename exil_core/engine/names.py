"""Finding a thing by its name, however that is typed."""

import re
from collections.abc import Iterable
from typing import Generic, TypeVar

from exil_core.engine.errors import ExilError, quoted
from exil_core.text import Text, _, fold, shown
from exil_core.text.phrases import Phrase, phrase

T = TypeVar("T")


def spellings(name: str) -> list[str]:
    """A printed name, each half of a pair (« Dague / Poignard »), and the name without its bracket."""
    short = re.sub(r"\s*\(.*\)", "", name)
    return list(dict.fromkeys(filter(None, [name, short, *(half.strip() for half in short.split(" / "))])))


def _like(name: str, spelt: str) -> str:
    """Half of a phrase is a phrase too: a compiled language holds a translation for each spelling."""
    return phrase(spelt, name.context) if isinstance(name, Phrase) else spelt


def nearest(name: str, known: Iterable[str]) -> str:
    from rapidfuzz import fuzz, process  # only a mistake pays for this import

    typed = name[:100]
    scored = process.extract(typed, list(known), processor=fold, limit=None)
    # The default score rewards a shared part; the plain ratio makes « epe » mean « Épée », not « Canne épée ».
    return max(scored, key=lambda hit: hit[1] + fuzz.ratio(fold(typed), fold(hit[0])), default=("",))[0]


class Names(Generic[T]):
    """Things under their names. `what` says in a message what was looked for; a later name hides an earlier one."""

    def __init__(self, what: Text | str, named: Iterable[tuple[str, T]]) -> None:
        self._what = what
        self._named = list(named)
        self._entries = {
            fold(spelt): (_like(name, spelt), thing) for name, thing in self._named for spelt in spellings(name)
        }

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._entries

    def __getitem__(self, name: str) -> T:
        return self._entry(name)[1]

    def spelling(self, name: str) -> str:
        """The name as the book spells it."""
        return self._entry(name)[0]

    def _entry(self, name: str) -> tuple[str, T]:
        typed = str(name if isinstance(name, str) else quoted(name))
        return self._entries.get(fold(typed)) or self._translated_entry(typed)

    def _translated_entry(self, typed: str) -> tuple[str, T]:
        """A name typed in the reader's language gives its French one."""
        known = {spelt: (name, thing) for name, thing in self._named for spelt in spellings(shown(name))}
        for name, thing in self._named:  # « Dagger » is « Dague », and not the whole pair
            forms = (_like(name, spelt) for spelt in reversed(spellings(name)))
            known |= {shown(form): (form, thing) for form in forms if shown(form) in spellings(shown(name))}
        for spelt, entry in reversed(known.items()):
            if fold(spelt) == fold(typed):
                return entry
        message = _(
            "{what} : « {name} » n'existe pas. Vouliez-vous dire « {nearest} » ?",
            what=self._what,
            name=typed[:60],
            nearest=nearest(typed, known),
        )
        raise ExilError(message)
