"""Points de Santé, the state that they put a character in, and its penalty."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Annotated

from annotated_types import Interval

from exil_core.engine.errors import ExilError, whole
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import MOST_PDS, Character
from exil_core.rules.checks import ModifierRow
from exil_core.rules.folder import DATA
from exil_core.rules.ranks import RANKS
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, phrase

STATES = ("unhurt", "light", "serious", "grave", "critical")
DEAD = "dead"
Pds = Annotated[int, Interval(ge=1, le=200)]

step = partial(Step, chapter="sante")


@dataclass(frozen=True, kw_only=True)
class Capital(Row):
    pds: Pds


@dataclass(frozen=True, kw_only=True)
class StateFloors(Row):
    """The lowest PdS of each state. Below the last, a living character is critical."""

    light: Pds
    serious: Pds
    grave: Pds

    def __post_init__(self) -> None:
        if not self.light > self.serious > self.grave:
            raise ExilError(_("Les seuils de santé de « {name} » doivent aller en décroissant.", name=self.name))


CAPITALS = DATA.table("health_capitals", Capital, required=RANKS)
STATE_FLOORS = DATA.table("health_states", StateFloors, required=RANKS)
PENALTIES = DATA.table("wound_penalties", ModifierRow, required=STATES)
ADRENALINE = DATA.table("adrenaline", Figure, required=("felt_from",))


@dataclass(frozen=True)
class Health:
    """`state` is one of `STATES`, or `DEAD`; `name` is its French name."""

    pds: int
    capital: int
    state: str
    name: str
    penalty: int

    @property
    def alive(self) -> bool:
        return self.state != DEAD


def full_pds(physique: str, rules: Rulebook = STANDARD) -> int:
    return rules[CAPITALS][physique].pds


def lowest_living_pds(rules: Rulebook = STANDARD) -> int:
    return 1 if rules.dead_at_zero else 0


def state_floors(physique: str, rules: Rulebook = STANDARD) -> dict[str, int]:
    """The lowest PdS of each state, from unhurt to critical."""
    row = rules[STATE_FLOORS][physique]
    floors = full_pds(physique, rules), row.light, row.serious, row.grave, lowest_living_pds(rules)
    return dict(zip(STATES, floors, strict=True))


def state_ranges(physique: str, rules: Rulebook = STANDARD) -> dict[str, range]:
    """The PdS of each state, counting down: 19 to 15 for a light wound at Moy."""
    floors = state_floors(physique, rules)
    ceilings = [floors["unhurt"], *(min(floor, floors["unhurt"]) - 1 for floor in floors.values())]
    return {state: range(top, floor - 1, -1) for (state, floor), top in zip(floors.items(), ceilings, strict=False)}


def state_name(state: str, rules: Rulebook = STANDARD) -> str:
    return phrase("Mort") if state == DEAD else rules[PENALTIES][state].name


@lru_cache(maxsize=1024, typed=True)
def health_at(physique: str, pds: int, rules: Rulebook = STANDARD) -> Health:
    capital = full_pds(physique, rules)
    state = next((state for state, floor in state_floors(physique, rules).items() if pds >= floor), DEAD)
    row = rules[PENALTIES][STATES[-1] if state == DEAD else state]
    return Health(min(pds, capital), capital, state, state_name(state, rules), row.modifier)


def health(character: Character, rules: Rulebook = STANDARD) -> Health:
    return health_at(character.physique, MOST_PDS if character.pds is None else character.pds, rules)


def fight_penalty(character: Character, carried: int = 0, rules: Rulebook = STANDARD) -> int:
    """The wound penalty during a fight that began with the penalty `carried`. Adrenaline defers small new ones."""
    penalty = health(character, rules).penalty
    if rules.adrenaline and penalty > rules.figure(ADRENALINE, "felt_from"):
        return max(penalty, carried)
    return penalty


def fight_penalty_steps(character: Character, carried: int = 0, rules: Rulebook = STANDARD) -> Steps:
    """What adrenaline changes, if the table plays with it."""
    real, felt = health(character, rules).penalty, fight_penalty(character, carried, rules)
    if not rules.adrenaline or not real:
        return ()
    if felt == real:
        return (step(_("L'adrénaline ne masque rien ici : le malus reste de {felt:+}.", felt=felt), ruling="C58"),)
    text = _("Adrénaline : le malus est de {felt:+} jusqu'à la fin du combat, puis de {real:+}.", felt=felt, real=real)
    return (step(text, ruling="C58"),)


def wounded(character: Character, damage: int, rules: Rulebook = STANDARD) -> Character:
    whole(damage, _("Dommages"), 0, 1_000_000)
    return replace(character, pds=max(-MOST_PDS, health(character, rules).pds - damage)) if damage else character


def wound_steps(character: Character, damage: int, rules: Rulebook = STANDARD) -> Steps:
    """The subtraction, and where it leaves a character."""
    before = health(character, rules).pds
    text = _(
        "PdS après les dommages : {before} − {damage} = {after}.", before=before, damage=damage, after=before - damage
    )
    return (step(text), *health_steps(wounded(character, damage, rules), rules))


def healed(character: Character, points: int, rules: Rulebook = STANDARD) -> Character:
    """Healing stops at the capital, and does nothing for the dead."""
    now = health(character, rules)
    pds = now.pds + whole(points, _("PdS regagnés"), 0, 1_000_000)
    return replace(character, pds=None if pds >= now.capital else pds) if now.alive else character


def health_steps(character: Character, rules: Rulebook = STANDARD) -> Steps:
    """Where a character stands, in words."""
    now = health(character, rules)
    values = {"name": character.name, "pds": now.pds, "capital": now.capital, "state": now.name, "penalty": now.penalty}
    ruling = "C56" if now.pds == 0 else None
    if not now.alive:
        return (step(_("{name} tombe à {pds} PdS : c'est la mort.", **values), ruling=ruling),)
    if now.pds == now.capital:
        return (step(_("{name} a tous ses {capital} PdS : aucun malus.", **values)),)
    return (step(_("{name} a {pds} PdS sur {capital} : état {state}, malus de {penalty:+}.", **values), ruling=ruling),)
