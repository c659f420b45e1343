"""What drains PdS over time: the printed diseases, and the diseases and poisons that a table adds."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from exil_core.engine.errors import ExilError, one_of, whole
from exil_core.engine.house_rules import checked_row
from exil_core.engine.names import Names
from exil_core.engine.tables import Row
from exil_core.rules.folder import DATA
from exil_core.rules.health import Pds, state_floors
from exil_core.rules.health.durations import UNITS, Unit
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

LONGEST_DELAY = 10_000
Delay = Annotated[int, Interval(ge=0, le=LONGEST_DELAY)]


@dataclass(frozen=True, kw_only=True)
class Malignity(Row):
    effect: str


MALIGNITIES = DATA.table("malignities", Malignity, required=("benign", "light", "serious", "grave", "mortal"))

# A poison's malignity is printed in the masculine.
_SPELLINGS = Names(
    _("Malignité"),
    [
        ("bénigne / bénin / benign", "benign"),
        ("légère / léger / light", "light"),
        ("sérieuse / sérieux / serious", "serious"),
        ("grave", "grave"),
        ("mortelle / mortel / mortal", "mortal"),
    ],
)


@dataclass(frozen=True, kw_only=True)
class Ailment(Row):
    """A disease, a poison or a bleeding wound.

    It takes `loss` PdS when its `incubation` (a poison's assimilation) ends, then again every `period`, if it has one.
    Delays are counted in `unit`. An empty `remedy` means that none is known.
    """

    malignity: str
    kind: Literal["disease", "poison", "bleeding"] = "disease"
    incubation: Delay = 0
    longest_incubation: Delay | None = None
    period: Annotated[int, Interval(ge=1, le=LONGEST_DELAY)] | None = None
    unit: Unit = "hours"
    loss: Pds = 1
    description: str = ""
    vector: str = ""
    symptoms: str = ""
    remedy: str = ""

    def __post_init__(self) -> None:
        _SPELLINGS[self.malignity]
        one_of(self.unit, _("Unité de temps"), UNITS)
        shortest = whole(self.incubation, _("Incubation"), 0, LONGEST_DELAY)
        if self.longest_incubation is not None:
            whole(self.longest_incubation, _("Incubation maximale"), shortest, LONGEST_DELAY)

    @property
    def severity(self) -> str:
        """The key of its malignity."""
        return _SPELLINGS[self.malignity]

    @property
    def incubations(self) -> range:
        return range(self.incubation, (self.longest_incubation or self.incubation) + 1)

    @property
    def usual_incubation(self) -> int:
        """The middle of the printed range."""
        return (self.incubations[0] + self.incubations[-1]) // 2

    def seconds(self, delay: int) -> int:
        return delay * UNITS[self.unit]

    def floor(self, physique: str, rules: Rulebook = STANDARD) -> int | None:
        """The PdS below which it takes nothing more; None if it kills."""
        return state_floors(physique, rules).get("unhurt" if self.severity == "benign" else self.severity)


DISEASES = DATA.table("diseases", Ailment)


def known_ailments(rules: Rulebook = STANDARD) -> list[Ailment]:
    """The printed diseases, then the table's own."""
    return [*rules[DISEASES].values(), *rules.added(Ailment)]


def find_ailment(ailment: str | Ailment, rules: Rulebook = STANDARD) -> Ailment:
    if isinstance(ailment, Ailment):
        return checked_row(ailment)
    if not isinstance(ailment, str):
        raise ExilError(_("Maladie ou poison : donnez un nom, ou une fiche complète."))
    return Names(_("Maladie ou poison"), ((row.name, row) for row in known_ailments(rules)))[ailment]
