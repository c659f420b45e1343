"""A ruling: what we decided where the printed text is wrong, silent or at odds with itself."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from annotated_types import Len

from exil_core.engine.errors import ExilError, one_of, whole
from exil_core.engine.files import Strict, read_toml, validated
from exil_core.engine.wording import marked_rulings
from exil_core.text import _

SwitchValue = bool | int | str


@dataclass(frozen=True)
class Reading(Strict):
    """One way to read the text. Under a switch it also has a value and a short label.

    `figures` are the cells that it would have otherwise than the tables do, each named "table.row.column".
    """

    text: str
    value: SwitchValue = ""
    label: str = ""
    figures: dict[str, SwitchValue] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, kw_only=True)
class Ruling(Strict):
    """The first reading is the default. `ours` says that a figure or procedure has no basis in the text."""

    id: str
    chapter: str
    kind: Literal["misprint", "contradiction", "gap", "option"]
    section: str
    title: str
    question: str
    readings: Annotated[tuple[Reading, ...], Len(1)]
    why: str
    ours: bool = False
    switch: str = ""
    bounds: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        if self.switch and any(reading.value == "" or not reading.label for reading in self.readings):
            raise ExilError(_("chaque lecture d'une règle maison doit avoir « value » et « label »."))

    @property
    def default(self) -> SwitchValue:
        return self.readings[0].value

    @property
    def is_playable(self) -> bool:
        """Whether the rules can be run under its other readings."""
        return bool(self.switch) or any(reading.figures for reading in self.readings)

    def accept(self, value: object) -> SwitchValue:
        """`value`, if the switch can take it."""
        if self.bounds:
            return whole(value, self.title, *self.bounds)
        return one_of(value, self.title, [reading.value for reading in self.readings])


def read_rulings(path: Path) -> list[Ruling]:
    """The rulings of one chapter, from the file that bears its name."""
    return [
        validated(
            Ruling,
            {**record, "id": key, "chapter": path.stem} if isinstance(record, dict) else record,
            _("Fichier {file}, arbitrage {key}", file=path, key=key),
        )
        for key, record in marked_rulings(read_toml(path), path).items()
    ]
