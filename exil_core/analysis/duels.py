"""Exact odds of a duel in which each side keeps its Poff."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from exil_core.analysis.board import Board, Floats, duellists, one_each
from exil_core.analysis.slices import Sliced, finished
from exil_core.rules.character import Character
from exil_core.rules.combat.figures import checked_poff
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

_CASES_AT_ONCE = 12_000  # few enough to stay in the processor's cache


@dataclass(frozen=True)
class DuelOdds:
    """For the first fighter. `turns` is the mean number until the duel ends or can no longer end."""

    win: float
    loss: float
    draw: float
    turns: float


@dataclass(frozen=True, eq=False)
class DuelGrid:
    """The figures of `DuelOdds`, each indexed by `[poff_a, poff_b]` from 0 to the opening PC."""

    win: Floats
    loss: Floats
    draw: Floats
    turns: Floats


def duel_odds(
    a: Character,
    b: Character,
    poff: Sequence[int | None] | None = None,
    *,
    modifiers: Sequence[int] = (0, 0),
    rules: Rulebook = STANDARD,
) -> DuelOdds:
    """Each side keeps its Poff, capped by its current PC. None is half of the PC. `modifiers` change the PCs."""
    kept = (None, None) if poff is None else one_each(poff, _("Poff"))
    poffs = [[None if one is None else checked_poff(one)] for one in kept]
    board = Board(duellists(a, b, modifiers, rules), poffs, rules)
    return DuelOdds(*finished(_absorbing(board)).ravel().tolist())


def duel_grid(a: Character, b: Character, *, modifiers: Sequence[int] = (0, 0), rules: Rulebook = STANDARD) -> DuelGrid:
    return finished(duel_grid_sliced(a, b, modifiers=modifiers, rules=rules))


def duel_grid_sliced(
    a: Character, b: Character, *, modifiers: Sequence[int] = (0, 0), rules: Rulebook = STANDARD
) -> Sliced[DuelGrid]:
    sides = duellists(a, b, modifiers, rules)
    board = Board(sides, [range(side.potential(side.pds).pc + 1) for side in sides], rules)
    return DuelGrid(*(yield from _absorbing(board)))


def _absorbing(board: Board) -> Sliced[Floats]:
    """Win, loss, draw and turns for every pair of Poffs."""
    cells, waves = board.waves(board.cell(*(side.pds for side in board.sides)))
    width = max(1, _CASES_AT_ONCE // len(cells))
    found = np.empty((4, board.pairs))
    for first in range(0, board.pairs, width):
        yield first / board.pairs
        pairs = slice(first, first + width)
        reached, chances, harmless = board.turn(cells, pairs)
        count = harmless.shape[1]
        # Harmless turns only delay the next wound. Where none can come, the duel stops: all its figures are 0.
        wait = np.divide(1, 1 - harmless, out=np.zeros_like(harmless), where=harmless < 1)
        chances, reached = chances * wait, reached * count + np.arange(count)
        figures = np.zeros((4, board.shape[0] * board.shape[1], count))
        figures[:3] = board.endings()[..., None]
        for wave in waves:
            now = np.einsum("fkcp,kcp->fcp", figures.reshape(4, -1).take(reached[:, wave], axis=1), chances[:, wave])
            now[3] += wait[wave] * (now[2] > 0)
            figures[:, cells[wave]] = now
        found[:, pairs] = figures[:, cells[-1]]
    found[2] = (1 - found[0] - found[1]).round(14)
    found[:3] = found[:3].clip(0, 1) + 0.0  # the sum turns -0.0 into 0.0
    return found.reshape(4, *board.choices)
