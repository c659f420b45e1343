"""The round, and fights of many: initiative, extra actions, foes made on the spot, groups and armies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from exil_core.companions.aura.amounts import Amount
from exil_core.companions.aura.chances import AGAIN, laws
from exil_core.companions.aura.characters import HIGHEST_SCORE
from exil_core.companions.aura.checks import difficulty_value
from exil_core.companions.aura.combat import Fighter, exchange
from exil_core.companions.aura.contests import Contest, compare
from exil_core.companions.aura.folder import DATA
from exil_core.companions.aura.gauges import Gauges
from exil_core.companions.aura.gear import COMBAT_FIGURES, step
from exil_core.companions.aura.groups import Race, added_aura, best_of, members, roll_all, united
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import D10, Hand, Keep, figure, kept
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, real, whole
from exil_core.engine.tables import Row
from exil_core.engine.trace import Steps
from exil_core.text import _

CHAIN_FOLLOWED = 6
SIDES = (_("Votre camp"), _("Le camp adverse"))


@dataclass(frozen=True, kw_only=True)
class Unit(Row):
    value: float
    source: str


UNITS = DATA.table("units", Unit)


class Action(NamedTuple):
    penalty: int
    cost: int


class Npc(NamedTuple):
    """`level` is the average characteristic, the number of traits and their average; `gauges` serve twice."""

    level: int
    score: int
    gauges: Gauges


class Band(NamedTuple):
    """A side in a group fight; `weapons` has one for each score."""

    scores: Sequence[int]
    weapons: Sequence[Amount]
    aura: int = 0
    favoured: bool = False


class Army(NamedTuple):
    """`value` is the damage that removes one of its members; `officers` are their strategy traits."""

    troops: Fighter
    value: float = 1
    officers: Sequence[int] = ()


@dataclass(frozen=True)
class Clash:
    """`losses` are each side's: damage to share out in a group fight, members in a battle."""

    contest: Contest
    losses: tuple[int, int]
    steps: Steps


class GroupOdds(NamedTuple):
    """Not exact: each is within `error`, the chance of a chain of criticals longer than `CHAIN_FOLLOWED`."""

    win: float
    tie: float
    loss: float
    error: float


def initiative(scores: Sequence[int], *, dice: DiceLike = None) -> Race:
    """Those who are level act together."""
    results = roll_all(scores, 0, as_dice(dice, D10))
    ranks = sorted({result.rank for result in results}, reverse=True)
    order = tuple(tuple(i for i, result in enumerate(results) if result.rank == rank) for rank in ranks)
    return Race(order, tuple(one for result in results for one in result.steps))


def actions(count: int, dexterity: int, *, surprising: bool = False, rules: Rulebook = STANDARD) -> list[Action]:
    """The game master may waive the penalty of `surprising` actions, but not their cost."""
    if figure(count, _("Actions"), 1) > figure(dexterity, _("Adresse"), 1):
        raise ExilError(_("Le nombre d'actions par round ne peut dépasser l'Adresse, ici {n}.", n=dexterity))
    penalty, cost = (rules.figure(COMBAT_FIGURES, key) for key in ("action_penalty", "action_cost"))
    return [Action(0 if surprising else -extra * penalty, extra * cost) for extra in range(count)]


def move_actions(metres: int, dexterity: int, *, rules: Rulebook = STANDARD) -> int:
    """The actions that a move takes: none for a few steps."""
    metres = whole(metres, _("Déplacement en mètres"), 0, figure(dexterity, _("Adresse"), 1))
    return int(metres > rules.figure(COMBAT_FIGURES, "free_move"))


def npc(level: int) -> Npc:
    return Npc(whole(level, _("Niveau"), 1, HIGHEST_SCORE), 2 * level, Gauges(level))


def mook(level: int | str, weapon: Amount, *, rules: Rulebook = STANDARD) -> Fighter:
    """Its score is also its hit points."""
    return Fighter(difficulty_value(level, rules), weapon, mook=True, name=_("Le sbire"))


def group_fight(first: Band, second: Band, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Clash:
    """Its contest also gives the initiative by sides."""
    source, bands = as_dice(dice, D10), (first, second)
    if any(len(band.scores) != len(band.weapons) for band in bands):
        raise ExilError(_("Il faut une arme par combattant."))
    rolled = [
        roll_all(first.scores, _edge(first, second), source),
        roll_all(second.scores, _edge(second, first), source, len(first.scores) + 1),
    ]
    one, other = (
        best_of(results, added_aura(band.aura), lambda result: result.rank)._replace(name=name)
        for band, results, name in zip(bands, rolled, SIDES, strict=True)
    )
    contest = compare(one, other, break_ties=False)
    if contest.winner is None and not rules.mutual_ties:
        return Clash(contest, (0, 0), contest.steps)
    dealt = [
        sum(weapon.roll(result.roll.throw, source) for weapon, result in zip(band.weapons, results, strict=True))
        for band, results in zip(bands, rolled, strict=True)
    ]
    if contest.winner is None:
        text = _("Dégâts à répartir : {own} sur votre camp, {foe} sur l'autre.", own=dealt[1], foe=dealt[0])
        return Clash(contest, (dealt[1], dealt[0]), (*contest.steps, step(text, ruling="A26")))
    full, half = dealt[contest.winner] + contest.margin, dealt[1 - contest.winner] // 2
    text = _("Dégâts à répartir : {full} sur les vaincus, {half} sur les vainqueurs.", full=full, half=half)
    return Clash(contest, (full, half) if contest.winner else (half, full), (*contest.steps, step(text, ruling="A35")))


def group_fight_odds(first: Band, second: Band) -> GroupOdds:
    sides = [
        (kept(_edge(own, foe)), Counter(score + added_aura(own.aura) for score in members(own.scores)))
        for own, foe in ((first, second), (second, first))
    ]
    ranks = sorted({(c, score + v) for keep, scores in sides for score in scores for c, v in _followed(keep)})
    own, foe = (_best_at_most(keep, scores, ranks) for keep, scores in sides)
    win = sum((own[i + 1] - own[i]) * foe[i] for i in range(len(ranks)))
    tie = sum((own[i + 1] - own[i]) * (foe[i + 1] - foe[i]) for i in range(len(ranks)))
    error = (len(first.scores) + len(second.scores)) * float(AGAIN) ** (CHAIN_FOLLOWED + 1)
    return GroupOdds(win, tie, own[-1] * foe[-1] - win - tie, error)


def led(army: Army) -> Fighter:
    """The troops under their weakest officer."""
    weakest = min((figure(trait, _("Trait d'officier"), 0) for trait in army.officers), default=0)
    return replace(army.troops, score=army.troops.score + weakest)


def battle(first: Army, second: Army, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Clash:
    values = [Fraction(str(real(army.value, _("Valeur d'unité"), 0.01, 999))) for army in (first, second)]
    fought = exchange(led(first), led(second), dice=dice, rules=rules)
    losses = fought.dealt[1] // values[0], fought.dealt[0] // values[1]
    steps = [*fought.steps, step(_("Pertes : {own} contre {foe}.", own=losses[0], foe=losses[1]), ruling="A36")]
    if fought.remarkable:
        steps.append(step(_("Victoire remarquable : un objectif décisif tombe.")))
    return Clash(fought.contest, losses, tuple(steps))


def _edge(own: Band, foe: Band) -> int:
    return united(own.scores, own.favoured) - (united(foe.scores, foe.favoured) > 1)


@lru_cache
def _followed(keep: Keep) -> dict[tuple[int, int], float]:
    ceiling = D10 * (CHAIN_FOLLOWED + 1) + 1
    return {
        (critical, value): float(chance)
        for critical, law in laws(Hand(keep)).items()
        for value, chance in law.up_to(ceiling)
        if value < ceiling
    }


def _best_at_most(keep: Keep, scores: Counter[int], ranks: Sequence[tuple[int, int]]) -> list[float]:
    """0, then the chance that a side's best roll is at most each rank."""
    chances = _followed(keep)
    each = [
        [below**count for below in accumulate(chances.get((c, total - score), 0.0) for c, total in ranks)]
        for score, count in scores.items()
    ]
    return [0.0, *map(prod, zip(*each, strict=True))]
