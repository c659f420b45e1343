"""The five distances: crossing them, and shooting across them."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

from annotated_types import Interval

from exil_core.companions.mir.equipment import Weapon
from exil_core.companions.mir.folder import DATA, GEAR_PAGE
from exil_core.companions.mir.pools import TRIALS, Amount, check, success_odds
from exil_core.companions.mir.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike
from exil_core.engine.odds import Distribution
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import _

CONTACT = "contact"


@dataclass(frozen=True, kw_only=True)
class Distance(Row):
    metres: Annotated[float, Interval(gt=0, le=100_000)]
    position: Amount
    voice: str


DISTANCES = DATA.table("distances", Distance, (CONTACT, "short", "medium", "long", "extreme"))
MOVES = DATA.table("moves", Figure, ("free", "run", "sprint", "over_range"))


class Run(NamedTuple):
    units: int
    steps: Steps


def gap(start: str, end: str, rules: Rulebook = STANDARD) -> int:
    return abs(rules[DISTANCES][start].position - rules[DISTANCES][end].position)


def walking_turns(start: str, end: str, rules: Rulebook = STANDARD) -> int:
    """With the free move alone."""
    return -(-gap(start, end, rules) // rules.figure(MOVES, "free"))


def run(pool: int, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Run:
    """One turn spent running, with `pool` dice of Force."""
    tried = check(pool, rules[TRIALS]["sprint"].successes, dice=dice, rules=rules)
    units = _stride(tried.success, rules)
    covered = _("Unités franchies ce tour, déplacement gratuit compris : {units}.", units=units)
    return Run(units, (*tried.steps, Step(covered, GEAR_PAGE, "M10")))


def running_turns(start: str, end: str, pool: int, rules: Rulebook = STANDARD) -> Distribution[int]:
    """How many turns it takes to run from one distance to another."""
    fast = success_odds(pool, rules[TRIALS]["sprint"].successes, rules=rules)
    ahead, arrivals, turn = {gap(start, end, rules): Fraction(1)}, [], 0
    while ahead:
        later: dict[int, Fraction] = defaultdict(Fraction)
        for left, chance in ahead.items():
            if left <= 0:
                arrivals.append((turn, chance))
                continue
            later[left - _stride(True, rules)] += chance * fast
            later[left - _stride(False, rules)] += chance * (1 - fast)
        ahead, turn = {left: chance for left, chance in later.items() if chance}, turn + 1
    return Distribution(arrivals)


def range_dice(weapon: Weapon, distance: str, rules: Rulebook = STANDARD) -> int | None:
    """The Defence dice that the distance gives the target, or None if the weapon cannot reach it."""
    order = list(rules[DISTANCES])
    beyond = order.index(rules[DISTANCES].key(distance)) - order.index(weapon.range or CONTACT)
    if beyond <= 0:
        return 0
    return rules.figure(MOVES, "over_range") if beyond == 1 and weapon.range else None


def _stride(fast: bool, rules: Rulebook) -> int:
    return rules.figure(MOVES, "free") + rules.figure(MOVES, "sprint" if fast else "run")
