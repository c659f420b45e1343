"""A control as data, and how the text that a reader typed, or a link carried, becomes its value."""

import re
from dataclasses import dataclass, field
from typing import Literal

from markupsafe import Markup

from exil_core.engine.errors import real, whole
from exil_core.text import Text
from exil_core.text.language import current_language
from exil_widgets.caching import cache_by_language
from exil_widgets.html import macros

Label = Text | str
Options = tuple[tuple[str, str], ...]

TAB = "volet"
_GROUPED = re.compile(r"^[-−+]?[1-9]\d{0,2}([.,])\d{3}$")
_NUMBER = re.compile(r"[-+]?\d{1,12}(\.\d{0,12})?")


@dataclass(slots=True)
class Field:
    """`value` is what the control holds and `shown` how it reads; a split reads `shown` against `rest`."""

    kind: Literal["slider", "split", "number", "select", "chips", "pad", "flag", "text", "button"]
    name: str
    label: Label
    value: str = ""
    shown: Label = ""
    rest: Label = ""
    lowest: float = 0
    highest: float = 0
    options: Options = ()
    primary: bool = False

    @property
    def is_tabs(self) -> bool:
        return self.name == TAB

    def choices(self) -> Markup:
        return _choices(self.kind == "select", self.name, self.options, self.value)


@dataclass(slots=True)
class Group:
    """Controls and results in reading order. `half` groups stand two abreast where there is room."""

    title: Label = ""
    folded: bool = False
    half: bool = False
    place: str = ""
    changed: bool = False
    items: "list[Field | Group | Markup]" = field(default_factory=list)

    @property
    def key(self) -> str:
        """What tells the browser that this is the same group as before, even if its title has changed."""
        inner = (
            item.name if isinstance(item, Field) else item.key for item in self.items if not isinstance(item, Markup)
        )
        return self.place or next(inner, str(self.title))


def parse_whole(text: str, label: Label, lowest: int, highest: int) -> int:
    return whole(_parsed(text), label, lowest, highest)


def parse_real(text: str, label: Label, lowest: float, highest: float) -> float:
    return real(_parsed(text), label, lowest, highest)


@cache_by_language(512)
def _choices(listed: bool, name: str, options: Options, chosen: str) -> Markup:
    template = macros("parts/choices.html")
    return template.options(options, chosen) if listed else template.radios(name, options, chosen)


def _parsed(text: str) -> object:
    if current_language().group in _GROUPED.findall(text.strip()):
        return text  # In English, « 1,500 » may be either of two numbers.
    plain = "".join(text.split()).replace("−", "-").replace(",", ".")
    if not _NUMBER.fullmatch(plain):
        return text
    value = float(plain)
    return int(value) if value.is_integer() else value
