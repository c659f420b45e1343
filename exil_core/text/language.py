"""The reader's language: its wording and how it writes numbers. Catalogues are compiled into this elsewhere."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from gettext import c2py
from pathlib import Path

# How a kernel learns its language: the compiled file, and the page and game whose wording comes first.
FILE_VARIABLE, SCOPES_VARIABLE = "EXIL_LANGUAGE_FILE", "EXIL_LANGUAGE_SCOPES"


@dataclass(frozen=True, eq=False)
class Language:
    """`words` holds the forms of each translation, by gettext context and then by `normal` French.

    `state` changes with the catalogues, and `results_state` with the wording of anything but prose.
    """

    code: str = "fr"
    status: str = ""
    state: str = ""
    results_state: str = ""
    direction: str = "ltr"
    decimal: str = ","
    group: str = "\u202f"
    percent: str = "{}\u00a0%"
    plural: str = "n > 1"
    words: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict, repr=False)
    scopes: tuple[str, ...] = ()

    @property
    def tag(self) -> str:
        """As HTML writes it."""
        return self.code.replace("_", "-")

    def translation(self, context: str, french: str) -> str | None:
        forms = self.words.get(context, {}).get(normal(french))
        return forms[0] if forms else None

    def message(self, template: str, count: float | None) -> str | None:
        key = normal(template)
        if count is not None and (forms := self._messages["plural"].get(key)):
            return forms[self._form(abs(int(count))) if count == int(count) else -1]
        return next(iter(self._messages["code"].get(key, ())), None)

    @cached_property
    def digits(self) -> dict[int, str]:
        return str.maketrans({"-": "−", ".": self.decimal, ",": self.group})

    @cached_property
    def _form(self) -> Callable[[int], int]:
        return c2py(self.plural)

    @cached_property
    def _messages(self) -> dict[str, dict[str, Sequence[str]]]:
        """A sentence does not say where it comes from, so the page's wording hides the game's, and that the rest."""
        rank = {scope: place for place, scope in enumerate(("", *reversed(self.scopes)))}
        merged: dict[str, dict[str, Sequence[str]]] = {"code": {}, "plural": {}}
        for context in sorted(self.words, key=lambda context: rank.get(context.partition(":")[2], -1)):
            merged.get(context.partition(":")[0] or "code", {}).update(self.words[context])
        return merged


FRENCH = Language()


def normal(french: str) -> str:
    """What stays the same when a text is rewrapped or typeset."""
    return " ".join(french.replace("’", "'").split())


def read_language(path: Path) -> Language:
    return Language(**json.loads(path.read_bytes()) | {"scopes": ()})


@lru_cache(maxsize=64)
def within(language: Language, *scopes: str) -> Language:
    """`language` as a page or a game speaks it."""
    return language if language is FRENCH else replace(language, scopes=scopes)


def _inherited() -> Language:
    path = os.environ.get(FILE_VARIABLE)
    return within(read_language(Path(path)), *os.environ.get(SCOPES_VARIABLE, "").split()) if path else FRENCH


LANGUAGE = ContextVar("language", default=_inherited())  # noqa: B039
current_language = LANGUAGE.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)
