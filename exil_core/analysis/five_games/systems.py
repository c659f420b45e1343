"""Each game's own rule functions, behind the few questions that can be put to all five."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from exil_core.companions.aura import checks as aura_checks
from exil_core.companions.aura import contests as aura_contests
from exil_core.companions.hollow_earth import actions as hollow_actions
from exil_core.companions.hollow_earth import pools as hollow_pools
from exil_core.companions.mir import pools as mir_pools
from exil_core.companions.uchronia import actions as uchronia_actions
from exil_core.companions.uchronia import pools as uchronia_pools
from exil_core.engine.errors import one_of, whole
from exil_core.engine.odds import Distribution, odds
from exil_core.rules import checks
from exil_core.rules.actions.opposition_chances import opposition_odds
from exil_core.rules.ranks import HIGHEST_LEVEL
from exil_core.text import Text, _

MOST_SKILL = 30
MOST_STEPS = 5
AURA_CEILING = 22


class Contest(NamedTuple):
    win: Fraction
    tie: Fraction

    @property
    def loss(self) -> Fraction:
        return 1 - self.win - self.tie


@dataclass(frozen=True)
class System:
    """`skill` is what one step raises, and `usual` our choice of a capable character: no game defines one.

    `scale` lists every difficulty worth trying at a skill, from the easiest; `ladder` gives those that have a name.
    A `signed` difficulty is a modifier.
    """

    key: str
    name: Text
    skill: Text
    usual: int
    result: Text
    shape: Callable[[int], Distribution[int]]
    chance: Callable[[int, int], Fraction]
    scale: Callable[[int], range]
    ladder: Callable[[], Mapping[int, str]]
    contest: Callable[[int, int], Contest]
    highest: int = MOST_SKILL
    signed: bool = False

    def checked(self, skill: int) -> int:
        return whole(skill, self.skill, 1, self.highest)


def _by_lead(leads: Distribution[int]) -> Contest:
    return Contest(leads.chance(lambda lead: lead > 0), leads.get(0, Fraction(0)))


def _exil_contest(own: int, other: int) -> Contest:
    result = opposition_odds([own, other])
    return Contest(result.wins[0], result.tie)


def _aura_contest(own: int, other: int) -> Contest:
    result = aura_contests.opposition_odds(aura_contests.contender(own), aura_contests.contender(other))
    return Contest(result.win, result.tie)


def _hero(dice: int) -> uchronia_pools.Pool:
    return uchronia_pools.Pool(dice, hero=True)


def _mir_contest(own: int, other: int) -> Contest:
    """By successes alone: criticals belong to combat."""
    rival, wins, ties = mir_pools.successes_odds(other), Fraction(0), Fraction(0)
    below = Fraction(0)
    for successes, chance in sorted(mir_pools.successes_odds(own).items()):
        level = rival.get(successes, Fraction(0))
        wins, ties, below = wins + chance * below, ties + chance * level, below + level
    return Contest(wins, ties)


_SYSTEMS = (
    System(
        "exil",
        _("Exil"),
        _("Exil : Talent"),
        usual=9,
        result=_("Marge, à difficulté moyenne"),
        shape=lambda level: odds(lambda dice: checks.check(level, dice=dice).margin),
        chance=checks.check_odds,
        scale=lambda level: range(12 - level, -level - 1, -1),
        ladder=lambda: {row.modifier: row.name for row in checks.DIFFICULTIES.printed.values()},
        contest=_exil_contest,
        highest=HIGHEST_LEVEL - MOST_STEPS,
        signed=True,
    ),
    System(
        "aura",
        _("Aura Engine"),
        _("Aura Engine : score"),
        usual=7,
        result=_("Total ; la dernière barre réunit tous les suivants"),
        shape=lambda score: aura_checks.value_odds(AURA_CEILING).map(lambda value: score + value),
        chance=aura_checks.success_odds,
        scale=lambda score: range(score, score + 12),
        ladder=lambda: {row.value: row.name for row in aura_checks.DIFFICULTIES.printed.values()},
        contest=_aura_contest,
    ),
    System(
        "uchronia",
        _("Uchronia 1890"),
        _("Uchronia 1890 : dés"),
        usual=4,
        result=_("Total"),
        shape=lambda dice: uchronia_pools.total_odds(_hero(dice), int),
        chance=lambda dice, threshold: uchronia_actions.success_odds(dice, threshold, hero=True),
        scale=lambda dice: range(dice, uchronia_pools.D6 * (dice + 1) + 2),
        ladder=lambda: {row.threshold: row.name for row in uchronia_actions.THRESHOLDS.printed.values()},
        contest=lambda own, other: _by_lead(uchronia_pools.lead_odds(_hero(own), _hero(other), ())),
    ),
    System(
        "mir",
        _("MIR"),
        _("MIR : dés"),
        usual=5,
        result=_("Succès"),
        shape=mir_pools.successes_odds,
        chance=mir_pools.success_odds,
        scale=lambda dice: range(2 * dice + 2),
        ladder=lambda: {row.successes: row.name for row in mir_pools.DIFFICULTIES.printed.values()},
        contest=_mir_contest,
    ),
    System(
        "hollow_earth",
        _("Hollow Earth"),
        _("Hollow Earth : dés"),
        usual=6,
        result=_("Succès"),
        shape=hollow_pools.lead_odds,
        chance=hollow_pools.success_odds,
        scale=lambda dice: range(dice + 2),
        ladder=lambda: {row.difficulty: row.name for row in hollow_actions.DIFFICULTIES.printed.values()},
        contest=lambda own, other: _by_lead(hollow_pools.lead_odds(own, other)),
    ),
)
SYSTEMS = {one.key: one for one in _SYSTEMS}


def system(game: str) -> System:
    return SYSTEMS[one_of(game, _("Jeu"), SYSTEMS)]
