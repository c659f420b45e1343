"""Two rolls against each other."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from exil_core.companions.aura.amounts import Amount, d10_sums
from exil_core.companions.aura.chances import NEVER, THROWS, Law, laws, lead, openings
from exil_core.companions.aura.checks import total_steps
from exil_core.companions.aura.throws import D10, Hand, Roll, figure, kept, roll, step
from exil_core.engine.dice import Dice, DiceLike, as_dice
from exil_core.engine.trace import Steps
from exil_core.text import Text, _

NOTHING = Amount()


class Contender(NamedTuple):
    score: int
    hand: Hand


class Result(NamedTuple):
    """Someone's roll. The higher `rank` wins: a critical comes before any total."""

    name: Text | str
    roll: Roll
    total: int
    steps: Steps

    @property
    def rank(self) -> tuple[int, int]:
        return self.roll.critical, self.total

    @property
    def full_rank(self) -> tuple[int, ...]:
        """With the dice that break a tie."""
        return *self.rank, *self.roll.throw[::-1]


@dataclass(frozen=True)
class Contest:
    """`winner` is 0, 1 or None. `margin` is never negative, even for a critical that wins on a lower total."""

    results: tuple[Result, Result]
    winner: int | None
    margin: int
    steps: Steps


class ContestOdds(NamedTuple):
    win: Fraction
    tie: Fraction
    loss: Fraction


def contender(score: int, advantages: int = 0) -> Contender:
    return Contender(figure(score, _("Score")), Hand(kept(advantages)))


def result_of(side: Contender, name: Text | str, dice: Dice) -> Result:
    rolled = roll(dice, side.hand, name)
    steps = total_steps(rolled, side.hand.keep, side.score)
    named = tuple(one._replace(text=_("{name} — {text}", name=name, text=one.text)) for one in steps)
    return Result(name, rolled, side.score + rolled.value, named)


def compare(first: Result, second: Result, *, break_ties: bool) -> Contest:
    ranks = [one.full_rank if break_ties else one.rank for one in (first, second)]
    steps = (*first.steps, *second.steps)
    if ranks[0] == ranks[1]:
        return Contest((first, second), None, 0, (*steps, step(_("Égalité."), ruling="A6")))
    winner = int(ranks[1] > ranks[0])
    best, other = (second, first) if winner else (first, second)
    margin = max(0, best.total - other.total)
    if first.rank == second.rank:
        verdict = step(_("{name} l'emporte aux dés, à totaux égaux.", name=best.name), ruling="A6")
    else:
        text = _("{name} l'emporte, avec une marge de {margin}.", name=best.name, margin=margin)
        verdict = step(text, ruling=None if margin else "A6")
    return Contest((first, second), winner, margin, (*steps, verdict))


def oppose(
    first: Contender,
    second: Contender,
    *,
    names: tuple[Text | str, Text | str] = (_("Le personnage"), _("L'adversaire")),
    dice: DiceLike = None,
) -> Contest:
    source = as_dice(dice, D10)
    return compare(result_of(first, names[0], source), result_of(second, names[1], source), break_ties=True)


@lru_cache(maxsize=1024)
def opposition_odds(first: Contender, second: Contender) -> ContestOdds:
    """Exact, however long both sides' chains of criticals run."""
    gap = second.score - first.score
    if gap < 0:  # `lead` adds fewer terms from the weaker side
        return ContestOdds(*opposition_odds(second, first)[::-1])
    wins = ties = NEVER
    for (critical, own), throws in _ranked(first.hand).items():
        for (against, other), rivals in _ranked(second.hand).items():
            pairs = len(throws) * len(rivals)
            if critical > against or (critical == against and _always_leads(own, other, gap + 1)):
                wins += pairs
            elif critical == against and not _always_leads(other, own, 1 - gap):
                higher = sum(bisect_left(rivals, throw) for throw in throws)
                same = sum(bisect_right(rivals, throw) for throw in throws) - higher
                for least, ways in ((gap, higher), (gap + 1, pairs - higher)):  # the higher dice need only draw level
                    wins += ways and ways * lead(own, other, least)
                ties += same and same * (lead(own, other, gap) - lead(own, other, gap + 1))
    win, tie = wins / THROWS.total() ** 2, ties / THROWS.total() ** 2
    return ContestOdds(win, tie, 1 - win - tie)


@lru_cache(maxsize=4096)
def win_odds(
    own: Contender, other: Contender, amount: Amount = NOTHING, least: int = 0, *, ties_win: bool = False
) -> Fraction:
    """The exact chance of winning with `amount`, read off the winning throw, plus the margin at `least` or more."""
    extras = d10_sums(amount.d10s)
    weights: Counter[tuple[int, Law, int]] = Counter()
    for (critical, law, read), ways in _readings(own.hand, amount).items():
        for extra, count in extras.items():
            weights[critical, law, max(0, least - read - extra)] += ways * count
    gap = other.score - own.score
    chances = (ways * _wins(*case, other.hand, gap, ties_win) for case, ways in weights.items())
    return sum(chances, NEVER) / (THROWS.total() * extras.total())


@lru_cache(maxsize=1024)
def near_miss_odds(own: Contender, other: Contender, amount: Amount, least: int, widest: int) -> Fraction:
    """The exact chance of losing by `widest` or less, with no critical on either side and `amount` at `least`."""
    extras = d10_sums(amount.d10s)
    weights: Counter[Law] = Counter()
    for (critical, law, read), ways in _readings(own.hand, amount).items():
        if not critical:
            weights[law] += ways * sum(count for extra, count in extras.items() if read + extra >= least)
    ordinary, gap = laws(other.hand)[0], own.score - other.score + 1
    chances = (ways * (lead(ordinary, law, gap) - lead(ordinary, law, gap + widest)) for law, ways in weights.items())
    return sum(chances, NEVER) / (THROWS.total() * extras.total())


def _always_leads(own: Law, other: Law, least: int) -> bool:
    return not other.endless and min(own.head) - max(other.head) >= least


@lru_cache(maxsize=128)
def _ranked(hand: Hand) -> dict[tuple[int, Law], list[tuple[int, ...]]]:
    """Each of the thousand first throws, by opening, in the order that breaks a tie."""
    return {
        opening: sorted(Counter({throw[::-1]: ways for throw, ways in throws}).elements())
        for opening, throws in openings(hand).items()
    }


@lru_cache(maxsize=128)
def _readings(hand: Hand, amount: Amount) -> Counter[tuple[int, Law, int]]:
    readings: Counter[tuple[int, Law, int]] = Counter()
    for (critical, law), throws in openings(hand).items():
        for throw, ways in throws:
            readings[critical, law, amount.read(throw)] += ways
    return readings


@lru_cache(maxsize=16_384)
def _wins(critical: int, own: Law, margin: int, hand: Hand, gap: int, ties_win: bool) -> Fraction:
    """The chance, after one first throw, of beating `hand` by `margin` or more."""
    chance = NEVER
    for against, other in laws(hand).items():
        if against < critical:
            chance += lead(own, other, gap + margin) if margin else other.mass
        elif against == critical:
            chance += lead(own, other, gap + max(margin, not ties_win))
    return chance
