"""Where a rule gets its dice: a generator, or the faces that fell on a real table."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from numbers import Integral
from typing import NamedTuple

from exil_core.engine.arguments import bounded
from exil_core.engine.errors import ExilError, whole, wrong_kind
from exil_core.text import Text, _


class Dice(ABC):
    @abstractmethod
    def roll(self, purpose: Text, sides: int, cuts: tuple[int, ...] | None = None) -> int:
        """One die. `purpose` names it when someone is asked to throw it.

        With `cuts`, the rule promises to care only whether the face is at most each cut,
        and exact odds follow one face for each group instead of them all.
        """


class Thrown(NamedTuple):
    purpose: Text
    sides: int
    face: int


class DieNeededError(ExilError):
    """The rule asked for one more die than it was given. A page shows its pad for that die."""

    def __init__(self, purpose: Text, sides: int) -> None:
        super().__init__(_("Il manque un d{sides} : {purpose}.", sides=sides, purpose=purpose))
        self.purpose = purpose
        self.sides = sides


class Seeded(Dice):
    """Random dice: the same seed gives the same faces, and no seed gives new ones."""

    def __init__(self, seed: int | str | None = None) -> None:
        if not isinstance(seed, Integral | str | None):
            raise wrong_kind(seed, "Seeded", _("un nombre entier ou un texte"))
        self._random = random.Random(int(seed) if isinstance(seed, Integral) else seed)

    def roll(self, purpose: Text, sides: int, cuts: tuple[int, ...] | None = None) -> int:
        return self._random.randrange(sides) + 1


class Given(Dice):
    """Known faces, in the order that the rule asks for them, and `then` other dice once they run out."""

    def __init__(self, faces: Iterable[int], then: Dice | None = None) -> None:
        self._faces = list(faces)
        self._then = then
        self.thrown: list[Thrown] = []

    def roll(self, purpose: Text, sides: int, cuts: tuple[int, ...] | None = None) -> int:
        if len(self.thrown) < len(self._faces):
            face = whole(self._faces[len(self.thrown)], _("Dé ({purpose})", purpose=purpose), 1, sides)
        elif self._then:
            face = self._then.roll(purpose, sides)
        else:
            raise DieNeededError(purpose, sides)
        self.thrown.append(Thrown(purpose, sides, face))
        return face


class Relabelled(Dice):
    """The same dice, asked for in other words: whose die it is, say."""

    def __init__(self, dice: Dice, label: Callable[[Text], Text]) -> None:
        self._dice, self._label = dice, label

    def roll(self, purpose: Text, sides: int, cuts: tuple[int, ...] | None = None) -> int:
        return self._dice.roll(self._label(purpose), sides, cuts)


DiceLike = Dice | Iterable[int] | None

_TABLE_DICE = Seeded()


def as_dice(dice: DiceLike, sides: int) -> Dice:
    """What a public `dice=` argument means. Faces are all checked, even those that the rule will not need."""
    if isinstance(dice, Dice):
        return dice
    if dice is None:
        return _TABLE_DICE
    if isinstance(dice, str) or not isinstance(dice, Iterable):
        raise ExilError(_("Dés : donnez la liste des faces obtenues, par exemple [6]."))
    return Given(whole(face, _("Dé"), 1, sides) for face in bounded(dice, _("Dés")))
