"""What a campaign stores. These classes, and those of the rules that they hold, are the file's format."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Generic, NamedTuple, TypeVar

from exil_core.engine.trace import Steps
from exil_core.rules.actions.extended import Task
from exil_core.rules.character import Character
from exil_core.rules.combat.fight import Combatant, Fight
from exil_core.rules.experience import Experience
from exil_core.rules.health import health
from exil_core.rules.health.patient import Condition, Patient, current_recovery
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text

T = TypeVar("T")


@dataclass(frozen=True)
class Record:
    """A character, and the one place where their wounds are kept.

    `shelf` marks a ready foe, of which a fight takes copies. Such a copy lasts as long as its `scene`.
    """

    id: int
    character: Character
    _: KW_ONLY
    condition: Condition = field(default_factory=Condition)
    experience: Experience = field(default_factory=Experience)
    notes: Mapping[str, str] = field(default_factory=dict)
    shelf: bool = False
    scene: int | None = None
    # For each Médecin roll that has just failed: the ailment ("" for wounds), and the PdS that the patient had.
    failed_care: tuple[tuple[str, int], ...] = ()

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def patient(self) -> Patient:
        return Patient(self.character, self.condition)

    def settled(self, rules: Rulebook) -> "Record":
        """With its convalescence brought to its present PdS, so that any later loss is seen as a new wound."""
        if not self.condition.recovery and not self.failed_care:
            return self
        recovery, pds = self.condition.recovery, health(self.character, rules).pds
        condition = replace(self.condition, recovery=recovery and current_recovery(self.patient, rules))
        return replace(self, condition=condition, failed_care=tuple(one for one in self.failed_care if one[1] == pds))


@dataclass(frozen=True)
class Scene:
    """An open fight. Its combatants are stored apart, as seats, so that a blow writes only those it touches."""

    id: int
    name: str
    fight: Fight = field(default_factory=Fight)


@dataclass(frozen=True)
class Seat:
    """A record in a scene. The combatant's sheet is only the one last seen there: the record's prevails."""

    id: int
    scene: int
    record: int
    combatant: Combatant


@dataclass(frozen=True)
class Undertaking:
    """An extended action. `crews` gives the records that work on each Talent."""

    id: int
    name: str
    task: Task
    crews: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    difficulty: int = 0


class Replay(NamedTuple):
    """A roll as the public rule took it ("strike", "shoot", "check"), for a calculator to play it again."""

    rule: str
    arguments: Mapping[str, Any]


class Line(NamedTuple):
    """What an action says in the log."""

    text: Text
    steps: Steps = ()
    replays: tuple[Replay, ...] = ()


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """Documents of one type, each under a number."""

    name: str
    type: type[T]


RECORDS = Kind("record", Record)
SCENES = Kind("scene", Scene)
SEATS = Kind("seat", Seat)
UNDERTAKINGS = Kind("undertaking", Undertaking)
# What has been entered of a scene's unfinished action, as its page holds it.
DRAFTS: Kind[dict[str, str]] = Kind("draft", dict)
# For a player's record, the mark of the last declared split that was taken in.
TAKEN = Kind("taken", str)
# One document each.
RULES = Kind("rules", Rulebook)
CALENDAR = Kind("calendar", int)
LAST_ID = Kind("last_id", int)
ONLY = 0

KINDS: dict[str, Kind[Any]] = {
    kind.name: kind for kind in (RECORDS, SCENES, SEATS, UNDERTAKINGS, DRAFTS, TAKEN, RULES, CALENDAR, LAST_ID)
}
