"""Who acts first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import NamedTuple

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import whole
from exil_core.engine.trace import Step, Steps
from exil_core.rules.combat.figures import MOST_COMBATANTS, MOST_POINTS, checked_poff
from exil_core.rules.d12 import D12
from exil_core.rules.ranks import talent_level
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, listed

step = partial(Step, chapter="contact")

Groups = tuple[tuple[int, ...], ...]


class Contender(NamedTuple):
    """`awarded`: the game master gives this one the initiative (surprise, height, numbers)."""

    name: str
    poff: int
    pc: int = 0
    level: int = 0
    awarded: bool = False


@dataclass(frozen=True)
class Initiative:
    """Positions in the list given, first to act first.

    Those who share a rank cannot be told apart: they roll off, or strike together under simultaneous blows.
    `ties` are those of equal Poff, told apart or not.
    """

    ranks: Groups
    ties: Groups
    steps: Steps

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(position for rank in self.ranks for position in rank)


def precedence(poff: int, pc: int, level: int, rules: Rulebook = STANDARD) -> tuple[int, ...]:
    """The higher acts first (C18)."""
    return (poff,) if rules.simultaneous_blows else (poff, pc, level)


def initiative(contenders: Sequence[Contender], *, rules: Rulebook = STANDARD) -> Initiative:
    whole(len(contenders), _("Nombre de combattants"), 0, MOST_COMBATANTS)
    keys = [_key(contender, rules) for contender in contenders]
    ranks = _ranked(keys)
    ties = tuple(group for group in _ranked([key[:2] for key in keys]) if len(group) > 1)
    steps = [_place_step(contenders[position]) for rank in ranks for position in rank]
    steps += [_tie_step([contenders[position] for position in tie], rules) for tie in ties]
    return Initiative(ranks, ties, tuple(steps))


def roll_off(names: Sequence[str], *, dice: DiceLike = None) -> Initiative:
    """One d12 each, the lowest first. Those who still share a rank roll again."""
    whole(len(names), _("Nombre de combattants"), 2, MOST_COMBATANTS)
    source = as_dice(dice, D12)
    faces = [source.roll(_("Départage de {name}", name=name), D12) for name in names]
    ranks = _ranked([(-face,) for face in faces])
    steps = tuple(
        step(
            _("Départage, du plus petit dé au plus grand : {name} fait {die}.", name=names[at], die=faces[at]),
            ruling="C18",
        )
        for rank in ranks
        for at in rank
    )
    return Initiative(ranks, tuple(rank for rank in ranks if len(rank) > 1), steps)


def _key(contender: Contender, rules: Rulebook) -> tuple[int, ...]:
    pc = whole(contender.pc, _("PC"), 0, MOST_POINTS)
    return bool(contender.awarded), *precedence(checked_poff(contender.poff), pc, talent_level(contender.level), rules)


def _ranked(keys: Sequence[tuple[int, ...]]) -> Groups:
    order = sorted(range(len(keys)), key=keys.__getitem__, reverse=True)
    return tuple(tuple(group) for __, group in groupby(order, keys.__getitem__))


def _place_step(contender: Contender) -> Step:
    if contender.awarded:
        return step(_("L'Administrateur donne l'initiative à {name}.", name=contender.name))
    return step(_("{name} a une initiative de {poff}, son Poff.", name=contender.name, poff=contender.poff))


def _tie_step(tied: list[Contender], rules: Rulebook) -> Step:
    values = {"names": listed(contender.name for contender in tied), "poff": tied[0].poff}
    if rules.simultaneous_blows:
        return step(_("Égalité à {poff} : {names} frappent en même temps.", **values), ruling="C18")
    return step(
        _("Égalité à {poff} entre {names} : on compare le PC, puis le Talent, puis un d12.", **values), ruling="C18"
    )
