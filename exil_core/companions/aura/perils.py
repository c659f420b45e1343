"""Dying, mental shocks, drowning and the other hazards."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from operator import mul
from typing import Literal

from exil_core.companions.aura.amounts import Amount, check_cells, d10_sums, known
from exil_core.companions.aura.chances import roll_odds
from exil_core.companions.aura.checks import Check, Grade, check, grade, grade_odds, success_odds
from exil_core.companions.aura.folder import DATA
from exil_core.companions.aura.gauges import SEVERITIES, step
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import D10, Hand, Roll, figure
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.odds import Distribution
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Steps
from exil_core.text import _

Fate = Literal["dead", "unconscious", "helpless", "hampered", "active"]


@dataclass(frozen=True, kw_only=True)
class Outcome(Row):
    effect: str


@dataclass(frozen=True, kw_only=True)
class Shock(Row):
    difficulty: int
    loss: str
    source: str

    def __post_init__(self) -> None:
        check_cells(self.loss)


@dataclass(frozen=True, kw_only=True)
class Cause(Row):
    fall: str
    blast: str
    poison: str
    interval: str


@dataclass(frozen=True, kw_only=True)
class Hazard(Row):
    difficulty: int
    reduced: str
    full: str
    source: str

    def __post_init__(self) -> None:
        check_cells(self.reduced, self.full)


FATES = DATA.table("fates", Outcome, ("dead", "unconscious", "helpless", "hampered", "active"))
SHOCKS = DATA.table("shocks", Shock)
CAUSES = DATA.table("causes", Cause)
HAZARDS = DATA.table("hazards", Hazard)
PERIL_FIGURES = DATA.table("peril_figures", Figure)

_FATE_OF: dict[Grade, Fate] = {
    Grade.REMARKABLE_FAILURE: "dead",
    Grade.FAILURE: "unconscious",
    Grade.NARROW_FAILURE: "unconscious",
    Grade.STATUS_QUO: "helpless",
    Grade.NARROW_SUCCESS: "hampered",
    Grade.SUCCESS: "hampered",
    Grade.REMARKABLE_SUCCESS: "active",
}


@dataclass(frozen=True)
class Agony:
    fate: Fate
    steps: Steps


@dataclass(frozen=True)
class Peril:
    """A test that costs one amount if it is passed and another if not, both read off its own dice."""

    difficulty: int
    passed: Amount
    failed: Amount
    protection: int = 0

    def loss(self, raw: int) -> int:
        return max(0, raw - self.protection)


@dataclass(frozen=True)
class Ordeal:
    passed: bool
    loss: int
    steps: Steps


def dying_test(
    integrity: int, damage: int, *, unconscious: bool = False, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Agony:
    rolled = check(*_dying(integrity, damage, rules), advantages=-unconscious, dice=dice, rules=rules)
    fate = _FATE_OF[rolled.grade]
    steps = [*rolled.working, step(_("Conséquence — {effect}", effect=rules[FATES][fate].effect), ruling="A18")]
    if fate != "dead":
        scar = rules.figure(PERIL_FIGURES, "scar")
        steps.append(step(_("S'il s'en tire, il garde une séquelle : un trait négatif à {scar}.", scar=scar)))
    return Agony(fate, tuple(steps))


def dying_odds(
    integrity: int, damage: int, *, unconscious: bool = False, rules: Rulebook = STANDARD
) -> Distribution[Fate]:
    return grade_odds(*_dying(integrity, damage, rules), advantages=-unconscious, rules=rules).map(_FATE_OF.__getitem__)


def death_odds(integrity: int, damage: int, *, rules: Rulebook = STANDARD) -> Fraction:
    """The exact chance of dying in the end, if nobody helps and the tests go on until one settles it."""
    awake, out = (dying_odds(integrity, damage, unconscious=state, rules=rules) for state in (False, True))
    dead, faints, stays = (awake.get(fate, Fraction(0)) for fate in ("dead", "unconscious", "helpless"))
    dead_out, stays_out, wakes = (out.get(fate, Fraction(0)) for fate in ("dead", "unconscious", "helpless"))
    faints /= 1 - stays_out  # each fainting leads to this many tests while unconscious
    return (dead + faints * dead_out) / (1 - stays - faints * wakes)


def shock(name: str, *, rules: Rulebook = STANDARD) -> Peril:
    row = rules[SHOCKS][name]
    return Peril(row.difficulty, Amount(), known(row.loss, None, row.name))


def hazard(
    name: str,
    *,
    protection: int = 0,
    sheltered: bool = False,
    reduced: str | None = None,
    full: str | None = None,
    rules: Rulebook = STANDARD,
) -> Peril:
    """`reduced` and `full` supply the damage that the source lacks. Someone `sheltered` takes the reduced damage."""
    row = rules[HAZARDS][name]
    passed = known(row.reduced, reduced, _("Dégâts réduits"))
    failed = passed if sheltered else known(row.full, full, _("Dégâts normaux"))
    return Peril(row.difficulty, passed, failed, figure(protection, _("Protection"), 0))


def endure(score: int, peril: Peril, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Ordeal:
    source = as_dice(dice, D10)
    rolled = check(score, peril.difficulty, tie_succeeds=True, dice=source, rules=rules)
    loss = peril.loss((peril.passed if rolled.success else peril.failed).roll(rolled.roll.throw, source))
    return Ordeal(rolled.success, loss, (*rolled.working, step(_("Dégâts subis : {loss}.", loss=loss), ruling="A21")))


def loss_odds(score: int, peril: Peril, *, rules: Rulebook = STANDARD) -> Distribution[int]:
    needed = peril.difficulty - figure(score, _("Score"))

    def view(rolled: Roll) -> tuple[int, int]:
        passed = grade(rolled.value - needed, rolled.critical, rules, tie_succeeds=True) > 0
        cost = peril.passed if passed else peril.failed
        return cost.read(rolled.throw), cost.d10s

    return Distribution(
        (peril.loss(read + extra), chance * ways / D10**d10s)
        for (read, d10s), chance in roll_odds(view, Hand(), reads_dice=True).items()
        for extra, ways in d10_sums(d10s).items()
    )


def next_stage(name: str, passed: bool, *, rules: Rulebook = STANDARD) -> str | None:
    """Where a poison or a disease stands after a test. None once it is over."""
    stages = [None, *rules[HAZARDS]]
    return stages[stages.index(rules[HAZARDS].key(name)) - passed]


def free_breath(resistance: int, *, active: bool, rules: Rulebook = STANDARD) -> int:
    """The rounds that need no test."""
    return figure(resistance, _("Résistance"), 1) * (1 if active else rules.figure(PERIL_FIGURES, "still_breath"))


def hold_breath(
    resistance: int, rounds: int, *, active: bool, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Check | None:
    """The test of the round numbered `rounds`, if it needs one."""
    target = _breath_difficulty(resistance, figure(rounds, _("Round"), 1), active, rules)
    if target is None:
        return None
    return check(resistance, target, advantages=-active, tie_succeeds=True, dice=dice, rules=rules)


def breath_odds(resistance: int, rounds: int, *, active: bool, rules: Rulebook = STANDARD) -> list[Fraction]:
    """The chance of having held out to the end of each round."""
    targets = (_breath_difficulty(resistance, n + 1, active, rules) for n in range(figure(rounds, _("Round"), 1)))
    each = (
        Fraction(1) if to is None else success_odds(resistance, to, advantages=-active, tie_succeeds=True, rules=rules)
        for to in targets
    )
    return list(accumulate(each, mul))


def _breath_difficulty(resistance: int, rounds: int, active: bool, rules: Rulebook) -> int | None:
    over = rounds - free_breath(resistance, active=active, rules=rules)
    return rules.figure(PERIL_FIGURES, "breath") + over - 1 if over > 0 else None


def _dying(integrity: int, damage: int, rules: Rulebook) -> tuple[int, int]:
    penalty = rules[SEVERITIES]["grave"].penalty if rules.wounds_hinder_dying else 0
    difficulty = rules.figure(PERIL_FIGURES, "dying") + figure(damage, _("Dégâts"), 1)
    return figure(integrity, _("Intégrité"), 1) + penalty, difficulty
