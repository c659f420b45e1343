"""Three d10, the die that is kept, and the criticals that throw them again."""

from collections.abc import Iterator
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from exil_core.engine.dice import Dice
from exil_core.engine.errors import whole
from exil_core.engine.trace import Step
from exil_core.text import Text, _

D10 = 10
LARGEST = 999

step = partial(Step, chapter="aura-actions")


class Keep(IntEnum):
    """An index into a `Throw`."""

    LOW = 0
    MID = 1
    HIGH = 2


SYMBOLS = {Keep.LOW: "▼", Keep.MID: "◆", Keep.HIGH: "▲"}


class Throw(NamedTuple):
    low: int
    mid: int
    high: int

    @property
    def critical(self) -> int:
        """1 for a double 10, −1 for a double 1, otherwise 0."""
        return (self.mid == D10) - (self.mid == 1)

    @property
    def sequel(self) -> Keep:
        """The die that a critical reads on the next throw."""
        return Keep.HIGH if self.low == self.high else Keep.MID

    @property
    def third(self) -> int:
        """The die beside a critical's pair, which rates the temporary trait."""
        return self.low if self.critical > 0 else self.high


class Hand(NamedTuple):
    """How someone rolls. A `fixed` throw stands in for the dice."""

    keep: Keep = Keep.MID
    fixed: Throw | None = None


class Roll(NamedTuple):
    """The first throw, what the dice are worth in all, and the throws that a critical added."""

    throw: Throw
    value: int
    sequels: tuple[Throw, ...] = ()

    @property
    def critical(self) -> int:
        return self.throw.critical


def figure(value: object, what: Text, lowest: int = -LARGEST) -> int:
    return whole(value, what, lowest, LARGEST)


def kept(advantages: int) -> Keep:
    """`advantages` is net of disadvantages."""
    net = figure(advantages, _("Avantages"))
    return Keep(Keep.MID + (net > 0) - (net < 0))


def throw(dice: Dice, who: Text | str) -> Throw:
    return Throw(*sorted(dice.roll(_("{who}, dé {rank}", who=who, rank=rank), D10) for rank in (1, 2, 3)))


def roll(dice: Dice, hand: Hand, who: Text | str) -> Roll:
    return follow(hand.fixed or throw(dice, who), hand.keep, dice)


def follow(first: Throw, keep: Keep, dice: Dice) -> Roll:
    """A first throw, with all that its critical calls for."""
    if not first.critical:
        return Roll(first, first[keep])
    value, last, sequels = first.mid, first, []
    while True:
        sequels.append(throw(dice, _("Relance")))
        value += sequels[-1][last.sequel]
        last = sequels[-1]
        if first.critical < 0 or last.critical <= 0:
            return Roll(first, first.critical * value, tuple(sequels))


def roll_steps(rolled: Roll, keep: Keep) -> Iterator[Step]:
    last = rolled.throw
    if not rolled.critical:
        text = _(
            "Dés {low}, {mid} et {high} : on garde {die}, soit {n}.", **last._asdict(), die=SYMBOLS[keep], n=last[keep]
        )
        yield step(text)
        return
    if rolled.critical > 0:
        yield step(_("Dés {low}, {mid} et {high} : réussite critique, on part de 10.", **last._asdict()), ruling="A3")
    else:
        yield step(_("Dés {low}, {mid} et {high} : échec critique, on part de −1.", **last._asdict()), ruling="A3")
    for sequel in rolled.sequels:
        added, die = rolled.critical * sequel[last.sequel], SYMBOLS[last.sequel]
        yield step(_("Relance {low}, {mid} et {high} : {die} donne {n:+}.", **sequel._asdict(), die=die, n=added))
        last = sequel
