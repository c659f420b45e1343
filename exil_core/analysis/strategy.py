"""Best play: both sides choose their Poff at once and in secret, every turn, to make win minus loss the greatest."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from exil_core.analysis.board import Board, Floats, Ints, duellists
from exil_core.analysis.games import solve
from exil_core.analysis.slices import Sliced, finished
from exil_core.rules.character import Character
from exil_core.rules.rulebook import STANDARD, Rulebook

BREAK_OFF = 0.01  # without it, a Pdef that never fails makes waiting for ever the best move

_NEVER = 1e-9


@dataclass(frozen=True)
class _Solved:
    """By cell: what reaching it is worth at the end of a turn, its value at the start of one, and the mixes."""

    board: Board
    worth: Floats
    values: Floats
    mixes: tuple[Floats, Floats]

    def games(self, cells: Ints) -> tuple[Floats, Floats]:
        """What each pair of Poffs gains by leaving each cell, and its chance of leaving."""
        reached, chances, harmless = self.board.turn(cells)
        shape = len(cells), *self.board.choices
        gains = np.einsum("kcp,kcp->cp", self.worth.take(reached), chances)
        return gains.reshape(shape), 1 - (1 - BREAK_OFF) * harmless.reshape(shape)


@dataclass(frozen=True, eq=False)
class BestPlay:
    """Best play from one pair of PdS. Arrays are indexed by Poff, from 0 to the PC at those PdS."""

    pds: tuple[int, int]
    value: float
    _solved: _Solved = field(repr=False)

    def at(self, pds_a: int, pds_b: int) -> "BestPlay":
        """The same duel from any other pair of PdS, at no further cost."""
        return _position(self._solved, pds_a, pds_b)

    @cached_property
    def mix(self) -> tuple[Floats, Floats]:
        """For each side, the chance of choosing each Poff."""
        return self._mix(0), self._mix(1)

    @cached_property
    def payoffs(self) -> Floats:
        """`[poff_a, poff_b]`: win minus loss if these are played now, and both play their best afterwards."""
        gains, ends = self._solved.games(np.array([self._solved.board.cell(*self.pds)]))
        return (gains + (1 - ends) * self.value)[0, : len(self.mix[0]), : len(self.mix[1])]

    def _mix(self, side: int) -> Floats:
        board = self._solved.board
        now = board.sides[side].potential(self.pds[side])
        chosen = self._solved.mixes[side][board.cell(*self.pds)]
        # A Poff out of reach was played as the nearest legal one.
        mix = np.bincount([now.fitted(poff).poff for poff in range(len(chosen))], chosen * (chosen > _NEVER))
        shares: Floats = mix / mix.sum()
        return shares


def best_play(a: Character, b: Character, *, modifiers: Sequence[int] = (0, 0), rules: Rulebook = STANDARD) -> BestPlay:
    """A duel with both still standing is broken off after each turn with chance `BREAK_OFF`, as a draw."""
    return finished(best_play_sliced(a, b, modifiers=modifiers, rules=rules))


def best_play_sliced(
    a: Character, b: Character, *, modifiers: Sequence[int] = (0, 0), rules: Rulebook = STANDARD
) -> Sliced[BestPlay]:
    sides = duellists(a, b, modifiers, rules)
    board = Board(sides, [range(side.highest_pc + 1) for side in sides], rules)
    win, loss, __ = board.endings()
    mixes = np.zeros((len(win), board.choices[0])), np.zeros((len(win), board.choices[1]))
    solved = _Solved(board, win - loss, np.zeros(len(win)), mixes)
    values, row = solved.values, board.shape[1]
    cells, waves = board.waves(len(win) - 1)
    for wave in waves:
        yield wave.start / len(cells)
        now = cells[wave]
        guesses = values[now - 1] + values[now - row] - values[now - row - 1]
        values[now], mixes[0][now], mixes[1][now] = solve(*solved.games(now), guesses)
        solved.worth[now] = (1 - BREAK_OFF) * values[now]
    return _position(solved, sides[0].pds, sides[1].pds)


def _position(solved: _Solved, pds_a: int, pds_b: int) -> BestPlay:
    return BestPlay((pds_a, pds_b), float(solved.values[solved.board.cell(pds_a, pds_b)]), solved)
