"""A duel as a board with a cell for each pair of PdS, and where one turn can lead from each cell.

Rows are the first fighter's PdS and columns the second's. Column 0 is the second fighter out of the fight. Three rows
stand for the first one out, one for each order of the blows: if both blows would end the duel, the order decides.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from exil_core.analysis.attacks import THROWS, Attack, melee_ways
from exil_core.analysis.stamina import kept_split, living_pds, stages
from exil_core.engine.errors import ExilError, whole
from exil_core.rules.character import Character
from exil_core.rules.combat.damage import damage_terms
from exil_core.rules.combat.splits import Potential, Split, shielded_pdef
from exil_core.rules.combat.turn_order import precedence
from exil_core.rules.equipment import Weapon
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _

T = TypeVar("T")
Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

MOST_PC = 60
MOST_CASES = 4_000_000  # cells times pairs of Poffs; the printed rules reach about 600,000

FIRST_ROW, FIRST_COLUMN = 3, 1
_SECOND, _TIED, _FIRST = range(FIRST_ROW)
_BEYOND_ANY_PDS = 10_000


class Duellist:
    """A place counts the PdS from the lowest that leaves one alive."""

    def __init__(self, character: Character, modifier: int, rules: Rulebook) -> None:
        self.pds = living_pds(character, rules)
        self.character = character
        require_melee(character, rules)
        self.stages = stages(character, rules, modifier=modifier)
        self.span = range(self.stages[-1].pds[-1], self.stages[0].pds[0] + 1)
        self.stage_at = np.array([index for index, stage in enumerate(self.stages) for __ in stage.pds][::-1])
        self.highest_pc = max(stage.potential.pc for stage in self.stages)
        whole(self.highest_pc, _("PC de {name} pour un duel", name=character.name), 0, MOST_PC)

    def place(self, pds: int) -> int:
        return whole(pds, _("PdS de {name}", name=self.character.name), self.span[0], self.span[-1]) - self.span[0]

    def potential(self, pds: int) -> Potential:
        return self.stages[int(self.stage_at[self.place(pds)])].potential


def duellists(a: Character, b: Character, modifiers: Sequence[int], rules: Rulebook) -> tuple[Duellist, Duellist]:
    own, other = one_each(modifiers, _("Modificateurs"))
    return Duellist(a, own, rules), Duellist(b, other, rules)


def one_each(values: Sequence[T], what: Text) -> Sequence[T]:
    if isinstance(values, str) or not isinstance(values, Sequence) or len(values) != 2:
        raise ExilError(_("{what} : donnez une valeur pour chaque combattant, par exemple (6, 8).", what=what))
    return values


class Board:
    """`poffs` lists what each side may keep. Pairs of them are numbered with the second side's running fastest."""

    def __init__(self, sides: Sequence[Duellist], poffs: Sequence[Sequence[int | None]], rules: Rulebook) -> None:
        a, b = self.sides = sides
        self.choices = len(poffs[0]), len(poffs[1])
        self.pairs = len(poffs[0]) * len(poffs[1])
        self.shape = FIRST_ROW + len(a.span), FIRST_COLUMN + len(b.span)
        _require_size(len(a.span) * len(b.span) * self.pairs)
        self._simultaneous = rules.simultaneous_blows
        splits_a, splits_b = (
            [kept_split(stage.potential, poff) for stage in side.stages for poff in kept]
            for side, kept in zip(sides, poffs, strict=True)
        )
        by_a = self._by_stages(_blows(a.character, splits_a, b.character, splits_b, rules))
        by_b = self._by_stages(_blows(b.character, splits_b, a.character, splits_a, rules).swapaxes(-1, -2))
        self._damage_by_a, self._damage_by_b = by_a[1], by_b[1]
        self._chances = (by_b[0][:, None] * by_a[0]).reshape(9, -1, self.pairs) / THROWS**2
        self._order = self._by_stages(_order(sides, (splits_a, splits_b), rules))

    def endings(self) -> Floats:
        """For each cell, the chances that the first fighter has won, has lost, and that the duel is over."""
        win, loss, over = cells = np.zeros((3, *self.shape))
        win[:, 0] = loss[:FIRST_ROW] = over[:, 0] = over[:FIRST_ROW] = 1
        win[_SECOND, 0] = loss[_FIRST, 0] = 0
        win[_TIED, 0] = loss[_TIED, 0] = 0 if self._simultaneous else 0.5
        return cells.reshape(3, -1)

    def cell(self, pds_a: int, pds_b: int) -> int:
        return (FIRST_ROW + self.sides[0].place(pds_a)) * self.shape[1] + FIRST_COLUMN + self.sides[1].place(pds_b)

    def waves(self, last: int) -> tuple[Ints, list[slice]]:
        """The cells up to `last`, cut into waves that lead only to earlier waves, since PdS never rise."""
        row, column = divmod(last, self.shape[1])
        rows, columns = np.ogrid[FIRST_ROW : row + 1, FIRST_COLUMN : column + 1]
        totals = (rows + columns - FIRST_ROW - FIRST_COLUMN).ravel()
        cells = (rows * self.shape[1] + columns).ravel()[totals.argsort(kind="stable")]
        return cells, [slice(*bounds) for bounds in pairwise([0, *np.bincount(totals).cumsum().tolist()])]

    def turn(self, cells: Ints, pairs: slice = slice(None)) -> tuple[Ints, Floats, Floats]:
        """The 8 cells where a turn that wounds can lead and their chances, by cell and pair; and that of no wound."""
        a, b = self.sides
        rows, columns = np.divmod(cells, self.shape[1])
        at = a.stage_at[rows - FIRST_ROW] * len(b.stages) + b.stage_at[columns - FIRST_COLUMN]
        left_a = rows[:, None] - self._damage_by_b[..., pairs].take(at, axis=1)
        left_b = columns[:, None] - self._damage_by_a[..., pairs].take(at, axis=1)
        left_a = np.where(left_a < FIRST_ROW, self._order[at, pairs], left_a) * self.shape[1]
        reached = (left_a[:, None] + np.maximum(left_b, 0)).reshape(9, len(cells), -1)
        chances = self._chances[..., pairs].take(at, axis=1)
        return reached[1:], chances[1:], chances[0]

    def _by_stages(self, table: Ints) -> Ints:
        """From a last two axes of each side's splits, to one for the pair of stages and one for the pair of Poffs."""
        a, b = self.sides
        split = table.reshape(*table.shape[:-2], len(a.stages), self.choices[0], len(b.stages), self.choices[1])
        return split.swapaxes(-2, -3).reshape(*table.shape[:-2], -1, self.pairs)


def _blows(attacker: Character, own: list[Split], defender: Character, other: list[Split], rules: Rulebook) -> Ints:
    """Throws and damage, for a harmless, a defended and a full blow, by the attacker's split and the defender's."""
    terms = damage_terms(attacker, defender, rules)
    poffs, pdefs = sorted({split.poff for split in own}), sorted({split.pdef for split in other})
    met = [shielded_pdef(defender, pdef, rules)[0] for pdef in pdefs]
    rows = []
    for poff in poffs:
        attack = Attack(poff, terms, defender, False, rules)
        for pdef in met:
            row = [0] * 6
            for outcome, __, throws in melee_ways(poff, pdef, False, rules):
                damage, finish = attack.hit(outcome, pdef)
                kind = 0 if not (damage or finish) else 1 if outcome == "partial" else 2
                row[kind] += throws
                row[3 + kind] = _BEYOND_ANY_PDS if finish else damage
            rows += row
    table = np.array(rows).reshape(-1, 6).T.reshape(2, 3, len(poffs), len(pdefs))
    by_poff = table.take([poffs.index(split.poff) for split in own], axis=2)
    return by_poff.take([pdefs.index(split.pdef) for split in other], axis=3)


def _order(sides: Sequence[Duellist], splits: Sequence[list[Split]], rules: Rulebook) -> Ints:
    """Whether the first fighter strikes second, at once or first, by each side's split."""
    keys = [
        [precedence(split.poff, sum(split), side.stages[0].potential.level, rules) for split in declared]
        for side, declared in zip(sides, splits, strict=True)
    ]
    ranks = {key: rank for rank, key in enumerate(sorted({*keys[0], *keys[1]}))}
    a, b = (np.array([ranks[key] for key in side]) for side in keys)
    order: Ints = _TIED + np.sign(a[:, None] - b)
    return order


def suits_a_duel(weapon: Weapon) -> bool:
    return not (weapon.ranged or weapon.firearm or weapon.jams_on_twelve)


def require_melee(character: Character, rules: Rulebook) -> None:
    weapon = character.main_weapon(rules)
    if not suits_a_duel(weapon):
        message = _(
            "Le calcul d'un duel ne connaît ni le tir ni les armes qui s'enrayent. Pour {name} et son arme,"
            " « {weapon} », voyez la prévision de rencontre.",
            name=character.name,
            weapon=weapon.name,
        )
        raise ExilError(message)


def _require_size(cases: int) -> None:
    if cases > MOST_CASES:
        message = _(
            "Ce duel est trop grand : ses PdS et ses PC donnent {cases} cas, pour une limite de {most}.",
            cases=cases,
            most=MOST_CASES,
        )
        raise ExilError(message)
