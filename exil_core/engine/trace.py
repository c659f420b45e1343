"""A result's explanation, as data that another layer draws."""

from typing import NamedTuple

from exil_core.text import Text


class Step(NamedTuple):
    """One line of working: its sentence and values, the chapter that teaches it, and the ruling that it relied on."""

    text: Text
    chapter: str
    ruling: str | None = None

    def __str__(self) -> str:
        return str(self.text)


Steps = tuple[Step, ...]
