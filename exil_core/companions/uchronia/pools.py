"""A handful of d6: how many, what they show, and how often they give each total."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple, TypeVar

from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import one_of, whole
from exil_core.engine.odds import Distribution, from_ways
from exil_core.engine.tables import Figure
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, joined, plural

H = TypeVar("H", bound=Hashable)

D6 = 6
MOST_DICE = 60
CHAPTER = "uchronia-des"

BASICS = DATA.table("basics", Figure, ("base", "retry"))


@dataclass(frozen=True)
class Pool:
    """A `hero`, played or leading, earns one more die with any 6."""

    dice: int
    hero: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "dice", whole(self.dice, _("Nombre de dés"), 0, MOST_DICE))
        one_of(self.hero, _("Héros"), (True, False))

    def less(self, dice: int) -> "Pool":
        return Pool(max(0, self.dice - dice), self.hero)


class Part(NamedTuple):
    """Dice that one cause adds or takes away."""

    cause: Text | str
    dice: int
    ruling: str | None = None


class Hand(NamedTuple):
    """A pool, with the line that explains its size."""

    pool: Pool
    step: Step


class Throw(NamedTuple):
    """`faces` ends with the bonus die, if there was one."""

    faces: tuple[int, ...]
    total: int
    catastrophe: bool
    steps: Steps


def counted(value: int, what: Text, highest: int = MOST_DICE) -> int:
    return whole(value, what, 0, highest)


def circumstances(modifier: int) -> Part:
    return Part(_("circonstances"), whole(modifier, _("Circonstances"), -MOST_DICE, MOST_DICE))


def gather(who: Text | str, base: int, parts: Iterable[Part], hero: bool, chapter: str) -> Hand:
    used = [part for part in parts if part.dice]
    pool = Pool(max(0, base + sum(part.dice for part in used)), hero)
    details = joined([_("base {dice}", dice=base), *(_("{cause} {dice:+}", cause=p.cause, dice=p.dice) for p in used)])
    text = plural(
        "{who} : {count} dé ({details}).", "{who} : {count} dés ({details}).", pool.dice, who=who, details=details
    )
    return Hand(pool, Step(text, chapter, next((part.ruling for part in used if part.ruling), None)))


def hand(assets: int = 0, modifier: int = 0, hero: bool = False, *, rules: Rulebook = STANDARD) -> Hand:
    """The dice of an ordinary action: the base, one for each relevant Atout, and the circumstances."""
    parts = [Part(_("Atouts"), counted(assets, _("Atouts"))), circumstances(modifier)]
    return gather(_("Lancer"), rules.figure(BASICS, "base"), parts, hero, CHAPTER)


def throw(pool: Pool, who: Text | str, dice: DiceLike = None) -> Throw:
    if not pool.dice:
        return Throw((), 0, False, (Step(_("{who} : aucun dé, donc un total de 0.", who=who), CHAPTER, "U2"),))
    source = as_dice(dice, D6)
    faces = [source.roll(_("Dé {place}", place=place + 1), D6) for place in range(pool.dice)]
    steps = [Step(_("{who} : {faces} = {total}.", who=who, faces=joined(faces, " + "), total=sum(faces)), CHAPTER)]
    if pool.hero and D6 in faces:
        faces.append(source.roll(_("Dé de bonus"), D6))
        text = _(
            "Un 6 offre le dé de bonus : il donne {face}, et le total passe à {total}.",
            face=faces[-1],
            total=sum(faces),
        )
        steps.append(Step(text, CHAPTER, "U1"))
    return Throw(tuple(faces), sum(faces), all_ones(pool, sum(faces)), tuple(steps))


def all_ones(pool: Pool, total: int) -> bool:
    return 0 < total == pool.dice


@cache
def ways(pool: Pool) -> tuple[int, ...]:
    """How many throws give each total, from 0. A hero's bonus die counts among the throws, needed or not."""
    every = _sums(pool.dice, D6)
    if not pool.hero:
        return every
    sixless = _sums(pool.dice, D6 - 1) + (0,) * (pool.dice + D6)
    boosted = _one_more([count - without for count, without in zip(every, sixless, strict=False)], D6)
    return tuple(count + D6 * without for count, without in zip(boosted, sixless, strict=True))


def total_odds(pool: Pool, judge: Callable[[int], H]) -> Distribution[H]:
    """The chance of each thing that `judge` makes of the total."""
    found: Counter[H] = Counter()
    for total, count in enumerate(ways(pool)):
        if count:
            found[judge(total)] += count
    return from_ways(found)


def lead_ways(first: Sequence[int], second: Sequence[int], edges: Iterable[int]) -> dict[int, int]:
    """Pairs of throws by the first one's lead, rounded towards zero to one of the `edges`, or 1."""
    sizes = sorted({1, *edges} - {0})
    leads = [*(-size for size in reversed(sizes)), 0, *sizes]
    up_to = list(accumulate(second))
    up_to += [up_to[-1]] * (len(first) + sizes[-1])

    def reaching(lead: int) -> int:
        return sum(map(mul, first[max(lead, 0) :], up_to[max(-lead, 0) :]))

    floors = [below + 1 if below < 0 else lead for below, lead in pairwise(leads)]
    at_least = [sum(first) * up_to[-1], *map(reaching, floors), 0]
    return {lead: more - fewer for lead, (more, fewer) in zip(leads, pairwise(at_least), strict=True) if more > fewer}


def lead_odds(first: Pool, second: Pool, edges: Iterable[int]) -> Distribution[int]:
    return from_ways(lead_ways(ways(first), ways(second), edges))


@cache
def _sums(dice: int, sides: int) -> tuple[int, ...]:
    return _one_more(_sums(dice - 1, sides), sides) if dice else (1,)


def _one_more(counts: Sequence[int], sides: int) -> tuple[int, ...]:
    running = [0, *accumulate([*counts, *[0] * (sides - 1)])]
    return tuple(now - before for now, before in zip(running, [0] * sides + running, strict=False))
